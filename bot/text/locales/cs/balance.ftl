### The lobby's Balance button.

button-balance = Vyrovnat šance
balanced = Aby byly šance vyrovnané, měním tohle. Vrátit to jde v **Nastavení**.
balanced-mafia =
    { $count ->
        [one] Ve hře bude 1 mafián
        [few] Ve hře budou { $count } mafiáni
       *[other] Ve hře bude { $count } mafiánů
    } místo { $before }.
balanced-first-phase =
    { $phase ->
        [day] Hra začne dnem.
       *[night] Hra začne nocí.
    }
balanced-first-night =
    { $mafia ->
        [meet] První noc se mafiáni jen poznají.
       *[strike] Mafiáni vybírají oběť už první noc.
    }
