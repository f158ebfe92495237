### Zprávy z ../debrief.ftl, které u stolu s mírným příběhem znějí jinak.

story-legend = 🦹 značí mafii
story-called-in-vain = Cattaniho budím zbytečně, už je mimo hru.
story-acted-gunman =
    V hledáčku { GENDER($actor) ->
        [she] kovbojky
       *[other] kovboje
    } je { $target }.
story-tie-broken = Remízu rozhoduje dopisem { $actor }. Volba: { $target }.
story-idle-gunman =
    { GENDER($actor) ->
        [she] Kovbojka
       *[other] Kovboj
    } zůstává doma.
story-tie-left = Remízu má rozhodnout { $actor }, ale mlčí jako ryba.
story-acted-cupid = Ámor kouzlí a milenci jsou { $target }.
story-killed-gunman = Na kovbojském koni mizí z města { $name }.
story-killed-hunter = S loveckou výpravou odchází i { $name }.
story-killed =
    { $how ->
        [shot] Přichází { $by } a z města mizí { $name }.
        [fire] Smradlavé kuličky odpaluje { $by } a z města prchá { $name }.
        [ambush] { $by } drží hlídku, a tak z návštěvy i z města prchá { $name }.
        [blast] { $by } se nepouští, a tak mizí i { $name }.
        [with-host] S hostitelem mizí i host: { $name } spí tam, kde { $by }.
        [at-killers] { $name } nocuje tam, kde bydlí { $by }, a už se nevrací.
        [hunter] { $by } neodchází o samotě, jde i { $name }.
        [duel] Po výzvě opouští město { $name }.
        [heartbreak] { $name } odchází za svou láskou.
       *[mafia] V autě mafie mizí { $name }.
    }
story-saved-doctor =
    Díky { GENDER($holder) ->
        [she] doktorce
       *[other] doktorovi
    } uniká únosu { $name }.
story-saved-witch =
    Díky { GENDER($holder) ->
        [he] čaroději
       *[other] čarodějnici
    } uniká únosu { $name }.
story-saved =
    { $fate ->
        [away] Přichází { $by }, ale { $name } není doma.
        [guarded] Přichází { $by } a cílem je { $name }, ale do cesty se staví { $saviour }.
        [turned] Přichází { $by }, ale { $name } se s mafií domlouvá.
        [ready] Přichází { $by }, ale { $name } s tím počítá.
        [survived] { $name } únosu uniká.
       *[other] Přichází { $by }, ale { $name } je v bezpečí. Může za to { $saviour }.
    }
story-no-victim = Mafie nikoho neunáší.
story-executed = Z města musí odejít { $name }.
story-reprieve =
    { $reason ->
        [no-votes] Bez hlasů nikdo neodchází.
        [acquitted] Soud končí osvobozením.
        [spared] Městečko dává milost všem.
       *[tie] Hlasy jsou vyrovnané, nikdo neodchází.
    }
highlight-vote-text = Rozhoduje { $voter }: z města musí odejít { $executed }. Hlasování { $round }. dne končí { $score }.
highlight-dead-cattani-text =
    { $name } je mimo hru už od { $round }. { $when ->
        [day] dne
       *[night] noci
    }.{ $calls ->
        [0] { "" }
        [one] { " " }Ještě jednu noc jsem klepal na prázdný dům.
        [few] { " " }Ještě { $calls } noci jsem klepal na prázdný dům.
       *[other] { " " }Ještě { $calls } nocí jsem klepal na prázdný dům.
    }{ $grave }
highlight-grave =
    { GENDER($holder) ->
        [he] Jedno jméno už komisař nestihl prozradit
        [she] Jedno jméno už komisařka nestihla prozradit
       *[other] Jedno jméno zůstalo tajemstvím
    }: { $name }.
highlight-cattani-text =
    { $name } je celou dobu ve hře. Bilance: { $questions ->
        [one] 1 otázka
        [few] { $questions } otázky
       *[other] { $questions } otázek
    }, { $found ->
        [0] žádný odhalený mafián
        [one] 1 odhalený mafián
        [few] { $found } odhalení mafiáni
       *[other] { $found } odhalených mafiánů
    }.
highlight-betrayal-text = { $traitor } hlasuje { $round }. den proti vlastním lidem a z města musí odejít { $executed }.
play-again = Všichni jsou zase doma, tak si to spolu proberte. Kdo chce hrát znovu, stiskne **Odveta**.
