### Computer players: their remarks, their setting, and their part of the debrief.
### $n picks a wording. A reason states a public fact about $name, and must say no more than that fact.
### Names stay in the nominative. $holder is the speaker.

remark-accuse-hothead =
    { $n ->
        [0] { $name } patrí k mafii, na to dám krk!
        [1] Ako to, že { $name } ešte behá po slobode?
        [2] Dosť bolo rečí. Na popravisko patrí { $name }!
       *[3] { $name } sa na neviniatko iba hrá!
    }
remark-accuse-thinker =
    { $n ->
        [0] Keď si to zrátam, vychádza mi { $name }.
        [1] Stále mi vŕta v hlave { $name }.
        [2] Môj tip je { $name }.
       *[3] Za pozornosť podľa mňa stojí { $name }.
    }
remark-accuse-follower =
    { $n ->
        [0] Možno sa mýlim, ale čo tak { $name }?
        [1] { $name } sa mi akosi nepozdáva.
        [2] Aj vám sa zdá, že { $name } niečo tají?
       *[3] Nič v zlom, ale { $name } mi tu nesedí.
    }
remark-agree =
    { $n ->
        [0] Súhlasím, je to { $name }.
        [1] Aj u mňa vedie { $name }.
        [2] { $name }? Pridávam sa.
       *[3] Aj môj najlepší tip je { $name }.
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
       *[3] { $name } si popravu nezaslúži.
    }
remark-plead =
    { $n ->
        [0] { $name } sa mýli, ja k mafii nepatrím.
        [1] Ja a mafia? { $name } je úplne vedľa.
        [2] { $name } ide po nesprávnej stope.
       *[3] { $name } ide po mne a mafia si mädlí ruky.
    }
remark-believe =
    { $n ->
        [0] { $name } podľa mňa hovorí pravdu.
        [1] To, čo vraví { $name }, dáva zmysel.
        [2] { $name } má moju dôveru.
       *[3] Dajme na to, čo hovorí { $name }.
    }
remark-doubt =
    { $n ->
        [0] { $name } nás vodí za nos.
        [1] { $name } nám tu vešia bulíky na nos.
        [2] To, čo tvrdí { $name }, môže povedať hocikto.
       *[3] Tomu, čo vraví { $name }, neverím.
    }
remark-come-out =
    { $n ->
        [0] Karty na stôl: **som Cattani.**
        [1] Je načase, aby ste to vedeli. **Som Cattani.**
        [2] Možno ma to bude stáť krk, ale **som Cattani.**
       *[3] Dobre ma počúvajte. **Som Cattani.**
    }
remark-report =
    { $n ->
        [0] Tu je opäť Cattani, mám novinky.
        [1] Vyšetrovanie pokračuje.
        [2] Podávam hlásenie.
       *[3] V noci nezaháľam.
    }
remark-tip =
    { $n ->
        [0] V noci vyšlo niečo najavo.
        [1] Nepýtajte sa, odkiaľ to viem.
        [2] Mám svoje zdroje.
       *[3] Tá noc nebola zbytočná.
    }
remark-found-mafia = **{ $name } patrí k mafii.**
remark-found-honest = K mafii nepatrí: { $names }.

# Any of these may follow any accusation, the hothead's too, so none takes it back.
reason-hunch =
    { $n ->
        [0] Cítim to v kostiach.
        [1] Niečo mi našepkáva, že som na správnej stope.
        [2] Mám na to nos.
       *[3] Spolieham sa na svoj inštinkt.
    }
reason-voted-honest =
    { $n ->
        [0] Má na konte
       *[1] Má na svedomí
    } { $times ->
        [one] hlas proti poctivému občanovi
        [few] hlasy proti { $times } poctivým občanom
       *[other] hlasy proti { $times } poctivým občanom
    }.
reason-spared-mafioso =
    { GENDER($other) ->
        [he] Keď šiel na popravu mafián { $other }
        [she] Keď šla na popravu mafiánka { $other }
       *[other] Keď šiel na popravu niekto z mafie ({ $other })
    }, { GENDER($name) ->
        [he] hlasoval inak
        [she] hlasovala inak
       *[other] tento hlas mieril inam
    }.
reason-voted-alike =
    { GENDER($name) ->
        [he] Hlasoval
        [she] Hlasovala
       *[other] Hlasuje
    } rovnako ako { GENDER($other) ->
        [he] mafián { $other }
        [she] mafiánka { $other }
       *[other] { $other } z mafie
    }{ $times ->
        [one] { "" }
        [2] , a to už dvakrát
        [3] , a to už trikrát
        [few] , a to už štyrikrát
       *[other] , a to už { $times }-krát
    }.
reason-victims-suspect =
    { GENDER($name) ->
        [he] Proti nemu
        [she] Proti nej
       *[other] Práve sem
    } mieril posledný hlas jednej z obetí ({ $other }).
reason-caught-out =
    { GENDER($name) ->
        [he] Jeho tvrdenie
        [she] Jej tvrdenie
       *[other] Tvrdenie
    } o tom, kam patrí { $other }, sa ukázalo ako nepravdivé.
reason-proved-right =
    { GENDER($name) ->
        [he] Tvrdil, že { $other } patrí k mafii, a mal pravdu.
        [she] Tvrdila, že { $other } patrí k mafii, a mala pravdu.
       *[other] Tvrdenie, že { $other } patrí k mafii, sa potvrdilo.
    }
reason-found = Za svojím zistením si stojím.
reason-named = { $other } tvrdí, že { $name } patrí k mafii.
reason-cleared = { $other } tvrdí, že { $name } k mafii nepatrí.
reason-rival = Ako Cattani sa hlási aj { $other }, a komisár je len jeden.
reason-unharmed = Hlási sa ako Cattani, a po noci stále žije.
reason-uncontested = Nikto iný sa ako Cattani nehlási.
reason-voted-mafioso =
    Má na konte hlas proti { GENDER($other) ->
        [he] mafiánovi
        [she] mafiánke
       *[other] mafii
    } ({ $other }).
reason-mafias-target =
    { GENDER($name) ->
        [he] Proti nemu
        [she] Proti nej
       *[other] Proti tomuto menu
    } { GENDER($other) ->
        [he] hlasoval aj mafián { $other }
        [she] hlasovala aj mafiánka { $other }
       *[other] mieril aj hlas mafie ({ $other })
    }.
reason-names-me =
    Robí zo mňa { GENDER($holder) ->
        [she] mafiánku
       *[other] mafiána
    }.
reason-votes-for-me = Hlasuje proti mne.
reason-seconded = Rovnako hlasuje aj { $other }.

# The same, when the speaker is talking about themselves.
own-reason-proved-right =
    { GENDER($holder) ->
        [he] Vravel som, že { $other } patrí k mafii, a mal som pravdu.
        [she] Vravela som, že { $other } patrí k mafii, a mala som pravdu.
       *[other] Moje tvrdenie, že { $other } patrí k mafii, sa potvrdilo.
    }
own-reason-cleared = { $other } za mňa ručí.
own-reason-uncontested = Nikto iný sa ako Cattani nehlási.
own-reason-voted-mafioso =
    Mám na konte hlas proti { GENDER($other) ->
        [he] mafiánovi
        [she] mafiánke
       *[other] mafii
    } ({ $other }).
own-reason-mafias-target =
    Proti mne { GENDER($other) ->
        [he] hlasoval aj mafián { $other }
        [she] hlasovala aj mafiánka { $other }
       *[other] mieril aj hlas mafie ({ $other })
    }.

page-computers = Príbeh a boti
setting-skill = Ako dobre hrajú boti
setting-skill-expert = Skúsení boti
setting-skill-expert-about = Čítajú z hlasovaní, blafujú a obetujú aj komplica
setting-skill-beginner = Boti začiatočníci
setting-skill-beginner-about = Často dajú na pocit a ako mafiáni neblafujú

story-suspected =
    { $taken ->
        [cattani] Cattani je asi { $name }, myslí si:
       *[mafia] K mafii zrejme patrí { $name }, myslí si:
    }
story-percent = ({ $percent } %)
