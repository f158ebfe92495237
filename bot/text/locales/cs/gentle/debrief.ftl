### Zprávy z ../debrief.ftl, které u stolu s mírným příběhem znějí jinak.

story-legend = 🦹 značí mafii
story-called-in-vain = Cattaniho budím zbytečně, už je mimo hru.
story-acted =
    { $question ->
        [protect] Pod ochranou { GENDER($actor) ->
                [she] doktorky
               *[other] doktora
            } je { $target }.
        [save] Lektvar od { GENDER($actor) ->
                [he] čaroděje
               *[other] čarodějnice
            } dostává { $target }.
        [hex] Kouzlem { GENDER($actor) ->
                [he] věštce
               *[other] vědmy
            } přichází o hlas { $target }.
        [shoot] V hledáčku { GENDER($actor) ->
                [she] kovbojky
               *[other] kovboje
            } je { $target }.
        [break-tie] Remízu rozhoduje dopisem { $actor }. Volba: { $target }.
       *[other] Na tahu je { $actor }. Volba: { $target }.
    }
story-idle =
    { $question ->
        [ask] Cattani se na nikoho neptá.
        [protect] { GENDER($actor) ->
                [she] Doktorka
               *[other] Doktor
            } nikoho nechrání.
        [save] { GENDER($actor) ->
                [he] Čaroděj
               *[other] Čarodějnice
            } si lektvar nechává.
        [hex] { GENDER($actor) ->
                [he] Věštec
               *[other] Vědma
            } hlas nikomu nebere.
        [shoot] { GENDER($actor) ->
                [she] Kovbojka
               *[other] Kovboj
            } zůstává doma.
        [avenge] { GENDER($actor) ->
                [she] Lovkyně
               *[other] Lovec
            } s sebou nikoho nebere.
        [break-tie] Remízu má rozhodnout { $actor }, ale mlčí jako ryba.
        [first-lover] Ámor nikoho dohromady nedává.
        [second-lover] Ámor nikoho dohromady nedává.
       *[other] { $actor } nikoho nevybírá.
    }
story-bound = Ámor kouzlí a milenci jsou { $lovers }.
story-killed =
    { $by ->
        [gunman] Na kovbojském koni mizí z města { $name }.
        [hunter] S loveckou výpravou odchází i { $name }.
        [heartbreak] { $name } odchází za svou láskou.
        [mafia] V autě mafie mizí { $name }.
       *[other] V noci mizí { $name }.
    }
story-saved =
    { $by ->
        [doctor] Díky { GENDER($holder) ->
                [she] doktorce
               *[other] doktorovi
            } uniká únosu { $name }.
        [witch] Díky { GENDER($holder) ->
                [he] čaroději
               *[other] čarodějnici
            } uniká únosu { $name }.
        [survivor] { $name } únosu uniká.
       *[other] Díky něčí pomoci uniká { $name }.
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
