### Zprávy z ../computers.ftl, které u stolu s mírným příběhem znějí jinak.

reason-spared-mafioso =
    { GENDER($other) ->
        [he] Když musel z města mafián { $other }
        [she] Když musela z města mafiánka { $other }
       *[other] Když musel z města někdo z mafie ({ $other })
    }, { GENDER($name) ->
        [he] hlasoval jinak
        [she] hlasovala jinak
       *[other] tenhle hlas mířil jinam
    }.
reason-victims-suspect =
    { GENDER($name) ->
        [he] Proti němu
        [she] Proti ní
       *[other] Právě sem
    } mířil poslední hlas jednoho z unesených ({ $other }).
reason-unharmed = Hlásí se jako Cattani, a po noci je pořád tady.
setting-skill-expert-about = Čtou z hlasování, blafují a hodí přes palubu i komplice
