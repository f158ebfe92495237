### The messages of ../debrief.ftl that a gentle table hears differently.

story-legend = 🦹 označuje mafiu
story-called-in-vain = Cattaniho budím zbytočne, už je mimo hry.
story-acted-gunman =
    V hľadáčiku { GENDER($actor) ->
        [she] kovbojky
       *[other] kovboja
    } je { $target }.
story-tie-broken = Remízu rozhoduje listom { $actor }. Voľba: { $target }.
story-idle-gunman =
    { GENDER($actor) ->
        [she] Kovbojka
       *[other] Kovboj
    } zostáva doma.
story-tie-left = Remízu má rozhodnúť { $actor }, ale mlčí ako ryba.
story-acted-cupid = Amor čaruje a zaľúbencami sú { $target }.
story-killed-gunman = Na kovbojskom koni mizne z mesta { $name }.
story-killed-hunter = S loveckou výpravou odchádza aj { $name }.
story-killed =
    { $how ->
        [shot] Prichádza { $by } a z mesta mizne { $name }.
        [fire] Smradľavé guľôčky odpaľuje { $by } a z mesta uteká { $name }.
        [ambush] { $by } drží hliadku, a tak z návštevy aj z mesta uteká { $name }.
        [blast] { $by } sa nepúšťa, a tak mizne aj { $name }.
        [with-host] S hostiteľom mizne aj hosť: { $name } spí tam, kde { $by }.
        [at-killers] { $name } nocuje tam, kde býva { $by }, a už sa nevracia.
        [hunter] { $by } neodchádza osamote, ide aj { $name }.
        [duel] Po výzve opúšťa mesto { $name }.
        [heartbreak] { $name } odchádza za svojou láskou.
       *[mafia] V aute mafie mizne { $name }.
    }
story-saved-doctor =
    Vďaka { GENDER($holder) ->
        [she] lekárke
       *[other] lekárovi
    } uniká únosu { $name }.
story-saved-witch =
    Vďaka { GENDER($holder) ->
        [he] čarodejníkovi
       *[other] čarodejnici
    } uniká únosu { $name }.
story-saved =
    { $fate ->
        [away] Prichádza { $by }, ale { $name } nie je doma.
        [guarded] Prichádza { $by } a cieľom je { $name }, ale do cesty sa stavia { $saviour }.
        [turned] Prichádza { $by }, ale { $name } sa s mafiou dohodne.
        [ready] Prichádza { $by }, ale { $name } s tým počíta.
        [survived] { $name } únosu uniká.
       *[other] Prichádza { $by }, ale { $name } je v bezpečí. Môže za to { $saviour }.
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
