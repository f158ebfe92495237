### The messages of ../balance.ftl that a gentle table hears differently.

balanced-first-night =
    { $mafia ->
        [meet] V prvú noc sa mafiáni iba spoznajú.
       *[strike] Mafiáni unášajú už v prvú noc.
    }
