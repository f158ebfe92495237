### The messages of ../computers.ftl that a gentle table hears differently.

reason-spared-mafioso =
    { GENDER($other) ->
        [he] Keď musel z mesta odísť mafián { $other }
        [she] Keď musela z mesta odísť mafiánka { $other }
       *[other] Keď musel z mesta odísť niekto z mafie ({ $other })
    }, { GENDER($name) ->
        [he] hlasoval inak
        [she] hlasovala inak
       *[other] tento hlas mieril inam
    }.
reason-victims-suspect =
    { GENDER($name) ->
        [he] Proti nemu
        [she] Proti nej
       *[other] Práve sem
    } mieril posledný hlas jedného z unesených ({ $other }).
reason-unharmed = Hlási sa ako Cattani, a po noci je stále tu.
setting-skill-expert-about = Čítajú z hlasovaní, blafujú a cez palubu hodia aj komplica
