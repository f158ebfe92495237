### Computer players: their remarks, their setting, and their part of the debrief.
### $n picks a wording. A reason states a public fact about $name, and must say no more than that fact.
### Names stay in the nominative, so nobody is addressed by name. $holder is the speaker.

remark-accuse-hothead =
    { $n ->
        [0] { $name } patří k mafii, na to vemte jed!
        [1] Jak to, že { $name } ještě běhá na svobodě?
        [2] Dost řečí. Na popraviště patří { $name }!
       *[3] { $name } si na neviňátko jenom hraje!
    }
remark-accuse-thinker =
    { $n ->
        [0] Když si to sečtu, vychází mi { $name }.
        [1] Pořád mi vrtá hlavou { $name }.
        [2] Můj tip je { $name }.
       *[3] Za pozornost podle mě stojí { $name }.
    }
remark-accuse-follower =
    { $n ->
        [0] Možná se pletu, ale co { $name }?
        [1] { $name } se mi nějak nezdá.
        [2] Taky vám přijde, že { $name } něco tají?
       *[3] Nic ve zlém, ale { $name } mi tu nesedí.
    }
remark-agree =
    { $n ->
        [0] Souhlasím, je to { $name }.
        [1] I u mě vede { $name }.
        [2] { $name }? Přidávám se.
       *[3] Můj nejlepší tip je taky { $name }.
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
       *[3] { $name } si popravu nezaslouží.
    }
remark-plead =
    { $n ->
        [0] { $name } se plete, já k mafii nepatřím.
        [1] Já a mafie? { $name } je úplně vedle.
        [2] { $name } jde po špatné stopě.
       *[3] { $name } jde po mně a mafie si mne ruce.
    }
remark-believe =
    { $n ->
        [0] { $name } podle mě mluví pravdu.
        [1] Co říká { $name }, dává smysl.
        [2] { $name } má moji důvěru.
       *[3] Dejme na to, co říká { $name }.
    }
remark-doubt =
    { $n ->
        [0] { $name } nás tahá za nos.
        [1] { $name } nám tu vypráví pohádky.
        [2] Co tvrdí { $name }, může říct každý.
       *[3] Tomu, co říká { $name }, nevěřím.
    }
remark-come-out =
    { $n ->
        [0] Karty na stůl: **jsem Cattani.**
        [1] Je načase, abyste to věděli. **Jsem Cattani.**
        [2] Možná mě to bude stát krk, ale **jsem Cattani.**
       *[3] Dobře mě poslouchejte. **Jsem Cattani.**
    }
remark-report =
    { $n ->
        [0] Tady znovu Cattani, mám novinky.
        [1] Vyšetřování pokračuje.
        [2] Komisař podává hlášení.
       *[3] V noci nezahálím.
    }
remark-tip =
    { $n ->
        [0] V noci vyšlo něco najevo.
        [1] Neptejte se, odkud to vím.
        [2] Mám své zdroje.
       *[3] Ta noc nebyla zbytečná.
    }
remark-found-mafia = **{ $name } patří k mafii.**
remark-found-honest = K mafii nepatří { $names }.

# Any of these may follow any accusation, the hothead's too, so none takes it back.
reason-hunch =
    { $n ->
        [0] Cítím to v kostech.
        [1] Něco mi říká, že jsem na správné stopě.
        [2] Mám na to nos.
       *[3] Dám na svůj instinkt.
    }
reason-voted-honest =
    { $n ->
        [0] Má na kontě
       *[1] Má na svědomí
    } { $times ->
        [one] hlas proti poctivému občanovi
        [few] hlasy proti { $times } poctivým občanům
       *[other] hlasy proti { $times } poctivým občanům
    }.
reason-spared-mafioso =
    { GENDER($other) ->
        [he] Když šel na popravu mafián { $other }
        [she] Když šla na popravu mafiánka { $other }
       *[other] Když šel na popravu někdo z mafie ({ $other })
    }, { GENDER($name) ->
        [he] hlasoval jinak
        [she] hlasovala jinak
       *[other] tenhle hlas mířil jinam
    }.
reason-voted-alike =
    { GENDER($name) ->
        [he] Hlasoval
        [she] Hlasovala
       *[other] Hlasuje
    } stejně jako { GENDER($other) ->
        [he] mafián { $other }
        [she] mafiánka { $other }
       *[other] { $other } z mafie
    }{ $times ->
        [one] {""}
        [2] , a to už dvakrát
        [3] , a to už třikrát
        [few] , a to už čtyřikrát
       *[other] , a to už { $times }×
    }.
reason-victims-suspect =
    { GENDER($name) ->
        [he] Proti němu
        [she] Proti ní
       *[other] Právě sem
    } mířil poslední hlas jedné z obětí ({ $other }).
reason-caught-out =
    { GENDER($name) ->
        [he] Jeho tvrzení
        [she] Její tvrzení
       *[other] Tvrzení
    }, kam patří { $other }, se ukázalo jako nepravdivé.
reason-proved-right =
    { GENDER($name) ->
        [he] Tvrdil, že { $other } patří k mafii, a měl pravdu.
        [she] Tvrdila, že { $other } patří k mafii, a měla pravdu.
       *[other] Tvrzení, že { $other } patří k mafii, se potvrdilo.
    }
reason-found = Za svým zjištěním si stojím.
reason-named = { $other } tvrdí, že { $name } patří k mafii.
reason-cleared = { $other } tvrdí, že { $name } k mafii nepatří.
reason-rival = Jako Cattani se hlásí i { $other }, a komisař je jen jeden.
reason-unharmed = Hlásí se jako Cattani, a po noci pořád žije.
reason-uncontested = Nikdo jiný se jako Cattani nehlásí.
reason-voted-mafioso =
    Má na kontě hlas proti { GENDER($other) ->
        [he] mafiánovi
        [she] mafiánce
       *[other] mafii
    } ({ $other }).
reason-mafias-target =
    { GENDER($name) ->
        [he] Proti němu
        [she] Proti ní
       *[other] Proti tomuhle jménu
    } { GENDER($other) ->
        [he] hlasoval i mafián { $other }
        [she] hlasovala i mafiánka { $other }
       *[other] mířil i hlas mafie ({ $other })
    }.
reason-names-me =
    Dělá ze mě { GENDER($holder) ->
        [she] mafiánku
       *[other] mafiána
    }.
reason-votes-for-me = Hlasuje proti mně.
reason-seconded = Stejně hlasuje i { $other }.

# The same, when the speaker is talking about themselves.
own-reason-proved-right =
    { GENDER($holder) ->
        [he] Říkal jsem, že { $other } patří k mafii, a měl jsem pravdu.
        [she] Říkala jsem, že { $other } patří k mafii, a měla jsem pravdu.
       *[other] Moje tvrzení, že { $other } patří k mafii, se potvrdilo.
    }
own-reason-cleared = { $other } za mě ručí.
own-reason-uncontested = Nikdo jiný se jako Cattani nehlásí.
own-reason-voted-mafioso =
    Mám na kontě hlas proti { GENDER($other) ->
        [he] mafiánovi
        [she] mafiánce
       *[other] mafii
    } ({ $other }).
own-reason-mafias-target =
    Proti mně { GENDER($other) ->
        [he] hlasoval i mafián { $other }
        [she] hlasovala i mafiánka { $other }
       *[other] mířil i hlas mafie ({ $other })
    }.

page-computers = Příběh a boti
setting-skill = Jak dobře hrají boti
setting-skill-expert = Zkušení boti
setting-skill-expert-about = Čtou z hlasování, blafují a obětují i komplice
setting-skill-beginner = Boti začátečníci
setting-skill-beginner-about = Často dají na pocit a jako mafiáni neblafují

story-suspected =
    { $taken ->
        [cattani] Cattani je asi { $name }, myslí si:
       *[mafia] K mafii nejspíš patří { $name }, myslí si:
    }
story-percent = ({ $percent } %)
