### Computer players: the bare words for each remark and reason, their setting, and their part of the debrief.
### The bare words are said only when an evening has used up characters.ftl, remarks.ftl and reasons.ftl.

remark-accuse = Podľa mňa je to { $name }.
remark-agree = Aj pre mňa je to { $name }.
remark-defend = { $name } podľa mňa k mafii nepatrí.
remark-plead = { $name } sa mýli, ja k mafii nepatrím.
remark-believe = { $name } podľa mňa hovorí pravdu.
remark-doubt = Tomu, čo vraví { $name }, neverím.
remark-come-out = **Som Cattani.**
remark-report = Mám ďalšie zistenia.
remark-tip = Mám jedno zistenie.
remark-found-mafia = **{ $name } patrí k mafii.**
remark-found-honest = Mimo mafie: { $names }.
remark-reconsider = Mením názor: { $name }.
remark-explain = Prečo { $name }?
remark-explain-hunch = { $name }? To bol odhad.
remark-no-vote = Nemám žiadny hlas na vysvetľovanie.
remark-stand-by = Za svojimi slovami si stojím.
remark-no-claim = Nič netvrdím.
remark-promise = Môj hlas dostane { $name }.
remark-refuse = { $name } môj hlas nedostane.
remark-would-kill = Môj návrh je { $name }.
remark-suspect-cattani = Cattani je podľa mňa { $name }.
remark-no-cattani = Neviem, kto je Cattani.
remark-follow = Vyber a ja sa pridám.

reason-hunch = Je to môj odhad.
reason-voted-honest =
    Má na konte { $times ->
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
