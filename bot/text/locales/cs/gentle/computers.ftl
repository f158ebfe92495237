### Zprávy z ../computers.ftl, které u stolu s mírným příběhem znějí jinak.

remark-accuse-hothead =
    { $n ->
        [0] { $name } patří k mafii, to se vsaďte!
        [1] Jak to, že { $name } ještě běhá na svobodě?
        [2] Dost řečí. Ať si { $name } sbalí kufry!
       *[3] { $name } si na neviňátko jenom hraje!
    }
remark-defend =
    { $n ->
        [0] { $name } podle mě k mafii nepatří.
        [1] { $name } a mafie? To sotva.
        [2] Myslím, že { $name } { GENDER($name) ->
                [he] je poctivý
                [she] je poctivá
               *[other] hraje poctivě
            }.
       *[3] { $name } si vykázání nezaslouží.
    }
remark-come-out =
    { $n ->
        [0] Karty na stůl: **jsem Cattani.**
        [1] Je načase, abyste to věděli. **Jsem Cattani.**
        [2] Možná mě za to unesou, ale **jsem Cattani.**
       *[3] Dobře mě poslouchejte. **Jsem Cattani.**
    }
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
