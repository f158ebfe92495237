### Computer players: the bare words for each remark and reason, their setting, and their part of the debrief.
### The bare words are said only when an evening has used up characters.ftl, remarks.ftl and reasons.ftl.

remark-accuse = Podle mě je to { $name }.
remark-agree = I pro mě je to { $name }.
remark-defend = { $name } podle mě k mafii nepatří.
remark-plead = { $name } se plete, já k mafii nepatřím.
remark-believe = { $name } podle mě mluví pravdu.
remark-doubt = Tomu, co říká { $name }, nevěřím.
remark-come-out = **Jsem Cattani.**
remark-report = Mám další zjištění.
remark-tip = Mám jedno zjištění.
remark-found-mafia = **{ $name } patří k mafii.**
remark-found-honest = K mafii nepatří { $names }.
remark-reconsider = Měním názor: { $name }.
remark-explain = Proč { $name }?
remark-explain-hunch = { $name }? To byl odhad.
remark-no-vote = Nemám žádný hlas k vysvětlování.
remark-stand-by = Za svými slovy si stojím.
remark-no-claim = Nic netvrdím.
remark-promise = Můj hlas dostane { $name }.
remark-refuse = { $name } můj hlas nedostane.
remark-would-kill = Můj návrh je { $name }.
remark-suspect-cattani = Cattani je podle mě { $name }.
remark-no-cattani = Nevím, kdo je Cattani.
remark-follow = Vyber a já se přidám.

reason-hunch = Je to můj odhad.
reason-voted-honest =
    Má na kontě { $times ->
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
