### The story of a game that is over, for Discord and the terminal alike. So it holds no markup.
### It is told in the present tense, so mostly its nouns have a gender. No line begins with "2.", which Discord makes a list.

story-title = Ako to celé bolo
story-legend = 🔪 označuje mafiu
story-night = { $round }. noc
story-day = { $round }. deň
story-asked-cattani =
    Cattani pátra a zisťuje: { $name } { $side ->
        [mafia] patrí k mafii
       *[town] k mafii nepatrí
    }.
story-fooled = Lenže je to { $role }!
story-called-in-vain =
    { GENDER($holder) ->
        [he] Budím Cattaniho, ale ten je už po smrti.
        [she] Budím komisárku Cattani, ale tá je už po smrti.
       *[other] Cattaniho budím zbytočne, už je po smrti.
    }
story-acted-doctor =
    Pod ochranou { GENDER($actor) ->
        [she] lekárky
       *[other] lekára
    } je { $target }.
story-acted-witch =
    Elixír od { GENDER($actor) ->
        [he] čarodejníka
       *[other] čarodejnice
    } dostáva { $target }.
story-acted-seeress =
    Kúzlom { GENDER($actor) ->
        [he] veštca
       *[other] veštice
    } prichádza o hlas { $target }.
story-acted-gunman =
    Na muške { GENDER($actor) ->
        [she] šialenej strelkyne
       *[other] šialeného strelca
    } je { $target }.
story-tie-broken = Remízu zo záhrobia rozhoduje { $actor }. Voľba: { $target }.
story-idle-cattani = Cattani sa na nikoho nepýta.
story-idle-doctor =
    { GENDER($actor) ->
        [she] Lekárka
       *[other] Lekár
    } nikoho nechráni.
story-idle-witch =
    { GENDER($actor) ->
        [he] Čarodejník
       *[other] Čarodejnica
    } si elixír necháva.
story-idle-seeress =
    { GENDER($actor) ->
        [he] Veštec
       *[other] Veštica
    } nikomu neberie hlas.
story-idle-gunman =
    { GENDER($actor) ->
        [she] Šialená strelkyňa
       *[other] Šialený strelec
    } nestrieľa.
story-idle-hunter =
    { GENDER($actor) ->
        [she] Lovkyňa
       *[other] Lovec
    } so sebou nikoho neberie.
story-idle-cupid = Amor nikoho nedáva dokopy.
story-tie-left = Remízu má rozhodnúť { $actor }, ale mlčí ako hrob.
story-acted-cupid = Amor strieľa a zaľúbencami sú { $target }.
story-poll =
    { $question ->
        [kill] Na koho ukazuje mafia:
        [suspect] Tajné podozrenia:
        [runoff] Druhé kolo:
        [try] Porota:
       *[execute] Hlasovanie:
    }
story-changed = { $name } mení názor: { $route }
story-withdrawn = bez hlasu
story-silent = Nehlasuje:
story-drawn = Rozhoduje žreb: { $name }.
story-killed-gunman =
    Po guľke { GENDER($holder) ->
        [she] šialenej strelkyne
       *[other] šialeného strelca
    } zomiera { $name }.
story-killed-hunter =
    Po poslednom výstrele { GENDER($holder) ->
        [she] lovkyne
       *[other] lovca
    } zomiera { $name }.
story-killed =
    { $how ->
        [shot] Útočí { $by } a zomiera { $name }.
        [fire] Požiar zakladá { $by } a zomiera v ňom { $name }.
        [ambush] { $by } drží hliadku, a tak na návšteve zomiera { $name }.
        [blast] { $by } vybuchuje a zomiera aj { $name }.
        [with-host] S hostiteľom zomiera aj hosť: { $name } spí tam, kde { $by }.
        [at-killers] { $name } nocuje tam, kde býva { $by }, a už sa neprebúdza.
        [hunter] Z posledných síl strieľa { $by } a zomiera { $name }.
        [duel] V súboji zomiera { $name }.
        [heartbreak] { $name } zomiera od žiaľu.
       *[mafia] Obeťou mafie je { $name }.
    }
story-saved-doctor =
    Vďaka { GENDER($holder) ->
        [she] lekárke
       *[other] lekárovi
    } zostáva nažive { $name }.
story-saved-witch =
    Vďaka { GENDER($holder) ->
        [he] čarodejníkovi
       *[other] čarodejnici
    } zostáva nažive { $name }.
story-saved =
    { $fate ->
        [away] Prichádza { $by }, ale { $name } nie je doma.
        [guarded] Prichádza { $by } a cieľom je { $name }, ale do cesty sa stavia { $saviour }.
        [turned] Prichádza { $by }, ale { $name } sa s mafiou dohodne.
        [ready] Prichádza { $by }, ale { $name } s tým počíta.
        [survived] { $name } zostáva po útoku nažive.
       *[other] Prichádza { $by }, ale { $name } je v bezpečí. Môže za to { $saviour }.
    }
story-no-victim = Mafia nikoho nezabíja.
story-tried = Pred súd ide { $name }.
story-executed = Na popravisko ide { $name }.
story-reprieve =
    { $reason ->
        [no-votes] Bez hlasov sa nepopravuje.
        [acquitted] Súd sa končí oslobodením.
        [spared] Mestečko dáva milosť všetkým.
       *[tie] Hlasy sú vyrovnané, poprava nebude.
    }
story-quote =
    { $assertion ->
        [cattani] „Som Cattani.“
        [mafia] „{ $about } { GENDER($about) ->
                [he] je mafián
                [she] je mafiánka
               *[other] patrí k mafii
            }.“
       *[honest] „{ $about } { GENDER($about) ->
                [he] je poctivý občan
                [she] je poctivá občianka
               *[other] k mafii nepatrí
            }.“
    }
story-claim =
    { $name }: { $quote } { $truth ->
        [true] Pravda.
        [lie] Lož.
       *[false] Omyl.
    }
story-mayor =
    { $name } { GENDER($name) ->
        [he] sa odhaľuje ako starosta
        [she] sa odhaľuje ako starostka
       *[other] odhaľuje rolu starostu
    } a má teraz dva hlasy.
story-left =
    { $name } { $why ->
        [unseated] musí odísť od stola
        [absent] nehlasuje
       *[left] odchádza od stola
    } a ďalej hrá bot.
story-substitute = Striedanie: končí { $former }, nastupuje { $name }.
story-unfinished = Záznam sa končí skôr ako hra.

## Highlights

highlight-vote = Rozhodujúci hlas
highlight-vote-text = Rozhoduje { $voter }: na popravisko ide { $executed }. Hlasovanie { $round }. dňa sa končí { $score }.
highlight-lie = Najdrzejšia lož
highlight-lie-text =
    { $name }, { $round }. deň: { $quote }{ $fatal ->
        [True] { " " }A mestečko to zhltlo aj s navijakom.
       *[False] { "" }
    }
highlight-sharpest = Najlepší nos na mafiu
highlight-sharpest-text = { $names }: hlasy proti mafii { $hits }/{ $votes }.
highlight-dead-cattani = A čo Cattani?
highlight-dead-cattani-text =
    { $name } je po smrti už od { $round }. { $when ->
        [day] dňa
       *[night] noci
    }.{ $calls ->
        [0] { "" }
        [one] { " " }Ešte jednu noc som budil { GENDER($name) ->
                [he] nebožtíka
                [she] nebožku
               *[other] zbytočne
            }.
        [few] { " " }Ešte { $calls } noci som budil { GENDER($name) ->
                [he] nebožtíka
                [she] nebožku
               *[other] zbytočne
            }.
       *[other] { " " }Ešte { $calls } nocí som budil { GENDER($name) ->
                [he] nebožtíka
                [she] nebožku
               *[other] zbytočne
            }.
    }{ $grave }
highlight-grave =
    { GENDER($holder) ->
        [he] Do hrobu si komisár odniesol jedno meno
        [she] Do hrobu si komisárka odniesla jedno meno
       *[other] Jedno meno zostalo pochované
    }: { $name }.
highlight-cattani = A čo Cattani?
highlight-cattani-text =
    { $name } je celý čas nažive. Bilancia: { $questions ->
        [one] 1 otázka
        [few] { $questions } otázky
       *[other] { $questions } otázok
    }, { $found ->
        [0] žiadny odhalený mafián
        [one] 1 odhalený mafián
        [few] { $found } odhalení mafiáni
       *[other] { $found } odhalených mafiánov
    }.
highlight-betrayal = Nič osobné
highlight-betrayal-text = { $traitor } hlasuje v { $round }. deň proti vlastným a na popravisko ide { $executed }.
highlight-disguise = Najlepšia maska
highlight-disguise-text =
    { $name }: za { $days ->
        [one] 1 deň
        [few] { $days } dni
       *[other] { $days } dní
    } ani jeden hlas proti.
highlight-weathervane = Kam vietor, tam plášť
highlight-weathervane-text = { $name } mení názor spolu { $changes }-krát.

## In Discord

play-again = Teraz si to spolu preberte, živí aj mŕtvi. Kto chce hrať znova, stlačí **Odveta**.
story-abridged = Celý príbeh sa na Discord nezmestí, tak aspoň v skratke.
record-title = Záznam hry
record-about = Všetky ťahy tejto hry. Keď si súbor **{ $file }** odložíš, prevádzkovateľ bota z neho kedykoľvek znova vytvorí príbeh aj obrázok.
record-full-story = V textovom súbore je neskrátený príbeh.
