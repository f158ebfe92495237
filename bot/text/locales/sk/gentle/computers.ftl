### The messages of ../computers.ftl that a gentle table hears differently.

remark-accuse-hothead =
    { $n ->
        [0] { $name } patrí k mafii, stavím sa, o čo chcete!
        [1] Ako to, že { $name } ešte behá po slobode?
        [2] Dosť bolo rečí. Nech si { $name } zbalí kufre!
       *[3] { $name } sa na neviniatko iba hrá!
    }
remark-defend =
    { $n ->
        [0] { $name } podľa mňa k mafii nepatrí.
        [1] { $name } a mafia? Ale kdeže.
        [2] Myslím, že { $name } { GENDER($name) ->
                [he] je poctivý
                [she] je poctivá
               *[other] hrá poctivo
            }.
       *[3] { $name } si vyhostenie nezaslúži.
    }
remark-come-out =
    { $n ->
        [0] Karty na stôl: **som Cattani.**
        [1] Je načase, aby ste to vedeli. **Som Cattani.**
        [2] Možno ma za to unesú, ale **som Cattani.**
       *[3] Dobre ma počúvajte. **Som Cattani.**
    }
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
