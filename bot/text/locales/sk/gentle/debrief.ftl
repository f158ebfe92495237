### The messages of ../debrief.ftl that a gentle table hears differently.

story-legend = 🦹 označuje mafiu
story-called-in-vain = Cattaniho budím zbytočne, už je mimo hry.
story-acted =
    { $question ->
        [protect] Pod ochranou { GENDER($actor) ->
                [she] lekárky
               *[other] lekára
            } je { $target }.
        [save] Elixír od { GENDER($actor) ->
                [he] čarodejníka
               *[other] čarodejnice
            } dostáva { $target }.
        [hex] Kúzlom { GENDER($actor) ->
                [he] veštca
               *[other] veštice
            } prichádza o hlas { $target }.
        [shoot] V hľadáčiku { GENDER($actor) ->
                [she] kovbojky
               *[other] kovboja
            } je { $target }.
        [break-tie] Remízu rozhoduje listom { $actor }. Voľba: { $target }.
       *[other] Na ťahu je { $actor }. Voľba: { $target }.
    }
story-idle =
    { $question ->
        [ask] Cattani sa na nikoho nepýta.
        [protect] { GENDER($actor) ->
                [she] Lekárka
               *[other] Lekár
            } nikoho nechráni.
        [save] { GENDER($actor) ->
                [he] Čarodejník
               *[other] Čarodejnica
            } si elixír necháva.
        [hex] { GENDER($actor) ->
                [he] Veštec
               *[other] Veštica
            } nikomu neberie hlas.
        [shoot] { GENDER($actor) ->
                [she] Kovbojka
               *[other] Kovboj
            } zostáva doma.
        [avenge] { GENDER($actor) ->
                [she] Lovkyňa
               *[other] Lovec
            } so sebou nikoho neberie.
        [break-tie] Remízu má rozhodnúť { $actor }, ale mlčí ako ryba.
        [first-lover] Amor nikoho nedáva dokopy.
        [second-lover] Amor nikoho nedáva dokopy.
       *[other] { $actor } nikoho nevyberá.
    }
story-bound = Amor čaruje a zaľúbencami sú { $lovers }.
story-killed =
    { $by ->
        [gunman] Na kovbojskom koni mizne z mesta { $name }.
        [hunter] S loveckou výpravou odchádza aj { $name }.
        [heartbreak] { $name } odchádza za svojou láskou.
        [mafia] V aute mafie mizne { $name }.
       *[other] V noci mizne { $name }.
    }
story-saved =
    { $by ->
        [doctor] Vďaka { GENDER($holder) ->
                [she] lekárke
               *[other] lekárovi
            } uniká únosu { $name }.
        [witch] Vďaka { GENDER($holder) ->
                [he] čarodejníkovi
               *[other] čarodejnici
            } uniká únosu { $name }.
        [survivor] { $name } únosu uniká.
       *[other] Vďaka niečej pomoci uniká { $name }.
    }
story-no-victim = Mafia nikoho neunáša.
story-executed = Z mesta musí odísť { $name }.
story-reprieve =
    { $reason ->
        [no-votes] Bez hlasov nikto neodchádza.
        [acquitted] Súd sa končí oslobodením.
        [spared] Mestečko dáva milosť všetkým.
       *[tie] Hlasy sú vyrovnané, nikto neodchádza.
    }
highlight-vote-text = Rozhoduje { $voter }: z mesta musí odísť { $executed }. Hlasovanie { $round }. dňa sa končí { $score }.
highlight-dead-cattani-text =
    { $name } je mimo hry už od { $round }. { $when ->
        [day] dňa
       *[night] noci
    }.{ $calls ->
        [0] { "" }
        [one] { " " }Ešte jednu noc som klopal na dvere prázdneho domu.
        [few] { " " }Ešte { $calls } noci som klopal na dvere prázdneho domu.
       *[other] { " " }Ešte { $calls } nocí som klopal na dvere prázdneho domu.
    }{ $grave }
highlight-grave =
    { GENDER($holder) ->
        [he] Jedno meno už komisár nestihol prezradiť
        [she] Jedno meno už komisárka nestihla prezradiť
       *[other] Jedno meno zostalo tajomstvom
    }: { $name }.
highlight-cattani-text =
    { $name } je celý čas v hre. Bilancia: { $questions ->
        [one] 1 otázka
        [few] { $questions } otázky
       *[other] { $questions } otázok
    }, { $found ->
        [0] žiadny odhalený mafián
        [one] 1 odhalený mafián
        [few] { $found } odhalení mafiáni
       *[other] { $found } odhalených mafiánov
    }.
highlight-betrayal-text = { $traitor } hlasuje v { $round }. deň proti vlastným a z mesta musí odísť { $executed }.
play-again = Všetci sú zase doma, tak si to spolu preberte. Kto chce hrať znova, stlačí **Odveta**.
