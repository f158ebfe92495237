### The lobby's Balance button.

button-balance = Vyrovnať šance
balanced = Aby boli šance vyrovnané, mením toto. Vrátiť sa to dá cez **Nastavenia**.
balanced-mafia =
    { $count ->
        [one] V hre bude 1 mafián
        [few] V hre budú { $count } mafiáni
       *[other] V hre bude { $count } mafiánov
    } namiesto { $before }.
balanced-first-phase =
    { $phase ->
        [day] Hra sa začne dňom.
       *[night] Hra sa začne nocou.
    }
balanced-first-night =
    { $mafia ->
        [meet] V prvú noc sa mafiáni iba spoznajú.
       *[strike] Mafiáni si vyberajú obeť už v prvú noc.
    }
