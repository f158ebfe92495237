### The story of a game that is over, for Discord and the terminal alike. So it holds no markup.
### It is told in the present tense, so mostly its nouns have a gender. No line begins with "2.", which Discord makes a list.

story-title = Ako to celé bolo
story-legend = 🔪 označuje mafiu
story-night = { $round }. noc
story-day = { $round }. deň
story-asked =
    Cattani pátra a zisťuje: { $name } { $side ->
        [mafia] patrí k mafii
       *[town] k mafii nepatrí
    }.
story-fooled = Lenže je to { role-godfather }!
story-called-in-vain =
    { GENDER($holder) ->
        [he] Budím Cattaniho, ale ten je už po smrti.
        [she] Budím komisárku Cattani, ale tá je už po smrti.
       *[other] Cattaniho budím zbytočne, už je po smrti.
    }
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
        [shoot] Na muške { GENDER($actor) ->
                [she] šialenej strelkyne
               *[other] šialeného strelca
            } je { $target }.
        [break-tie] Remízu zo záhrobia rozhoduje { $actor }. Voľba: { $target }.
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
                [she] Šialená strelkyňa
               *[other] Šialený strelec
            } nestrieľa.
        [avenge] { GENDER($actor) ->
                [she] Lovkyňa
               *[other] Lovec
            } so sebou nikoho neberie.
        [break-tie] Remízu má rozhodnúť { $actor }, ale mlčí ako hrob.
        [first-lover] Amor nikoho nedáva dokopy.
        [second-lover] Amor nikoho nedáva dokopy.
       *[other] { $actor } nikoho nevyberá.
    }
story-bound = Amor strieľa a zaľúbencami sú { $lovers }.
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
story-killed =
    { $by ->
        [gunman] Po guľke { GENDER($holder) ->
                [she] šialenej strelkyne
               *[other] šialeného strelca
            } zomiera { $name }.
        [hunter] Po poslednom výstrele { GENDER($holder) ->
                [she] lovkyne
               *[other] lovca
            } zomiera { $name }.
        [heartbreak] { $name } zomiera od žiaľu.
        [mafia] Obeťou mafie je { $name }.
       *[other] V noci zomiera { $name }.
    }
story-saved =
    { $by ->
        [doctor] Vďaka { GENDER($holder) ->
                [she] lekárke
               *[other] lekárovi
            } zostáva nažive { $name }.
        [witch] Vďaka { GENDER($holder) ->
                [he] čarodejníkovi
               *[other] čarodejnici
            } zostáva nažive { $name }.
        [survivor] { $name } zostáva po útoku nažive.
       *[other] Vďaka niečej pomoci zostáva nažive { $name }.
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
