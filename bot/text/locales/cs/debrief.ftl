### The story of a game that is over, for Discord and the terminal alike. So it holds no markup.
### It is told in the present tense, so mostly its nouns have a gender. No line begins with "2.", which Discord makes a list.

story-title = Jak to všechno bylo
story-legend = 🔪 značí mafii
story-night = { $round }. noc
story-day = { $round }. den
story-asked-cattani =
    Cattani pátrá a slyší: { $name } { $side ->
        [mafia] patří k mafii
       *[town] k mafii nepatří
    }.
story-fooled = Jenže je to { $role }!
story-called-in-vain =
    { GENDER($holder) ->
        [he] Budím Cattaniho, ale ten už je po smrti.
        [she] Budím komisařku Cattani, ale ta už je po smrti.
       *[other] Cattaniho budím zbytečně, už je po smrti.
    }
story-acted-doctor =
    Pod ochranou { GENDER($actor) ->
        [she] doktorky
       *[other] doktora
    } je { $target }.
story-acted-witch =
    Lektvar od { GENDER($actor) ->
        [he] čaroděje
       *[other] čarodějnice
    } dostává { $target }.
story-acted-seeress =
    Kouzlem { GENDER($actor) ->
        [he] věštce
       *[other] vědmy
    } přichází o hlas { $target }.
story-acted-gunman =
    Na mušce { GENDER($actor) ->
        [she] šílené střelkyně
       *[other] šíleného střelce
    } je { $target }.
story-tie-broken = Remízu ze záhrobí rozhoduje { $actor }. Volba: { $target }.
story-idle-cattani = Cattani se na nikoho neptá.
story-idle-doctor =
    { GENDER($actor) ->
        [she] Doktorka
       *[other] Doktor
    } nikoho nechrání.
story-idle-witch =
    { GENDER($actor) ->
        [he] Čaroděj
       *[other] Čarodějnice
    } si lektvar nechává.
story-idle-seeress =
    { GENDER($actor) ->
        [he] Věštec
       *[other] Vědma
    } hlas nikomu nebere.
story-idle-gunman =
    { GENDER($actor) ->
        [she] Šílená střelkyně
       *[other] Šílený střelec
    } nestřílí.
story-idle-hunter =
    { GENDER($actor) ->
        [she] Lovkyně
       *[other] Lovec
    } s sebou nikoho nebere.
story-idle-cupid = Ámor nikoho dohromady nedává.
story-tie-left = Remízu má rozhodnout { $actor }, ale mlčí jako hrob.
story-acted-cupid = Ámor střílí a milenci jsou { $target }.
story-poll =
    { $question ->
        [kill] Na koho ukazuje mafie:
        [suspect] Tajná podezření:
        [runoff] Druhé kolo:
        [try] Porota:
       *[execute] Hlasování:
    }
story-changed = { $name } mění názor: { $route }
story-withdrawn = bez hlasu
story-silent = Nehlasuje:
story-drawn = Rozhoduje los: { $name }.
story-killed-gunman =
    Kulkou { GENDER($holder) ->
        [she] šílené střelkyně
       *[other] šíleného střelce
    } umírá { $name }.
story-killed-hunter =
    Poslední ranou { GENDER($holder) ->
        [she] lovkyně
       *[other] lovce
    } umírá { $name }.
story-killed =
    { $how ->
        [shot] Útočí { $by } a umírá { $name }.
        [fire] Požár zakládá { $by } a umírá v něm { $name }.
        [ambush] { $by } drží hlídku, a tak na návštěvě umírá { $name }.
        [blast] { $by } vybuchuje a umírá i { $name }.
        [with-host] S hostitelem umírá i host: { $name } spí tam, kde { $by }.
        [at-killers] { $name } nocuje tam, kde bydlí { $by }, a už se neprobouzí.
        [hunter] Z posledních sil střílí { $by } a umírá { $name }.
        [duel] V souboji umírá { $name }.
        [heartbreak] { $name } umírá žalem.
       *[mafia] Obětí mafie je { $name }.
    }
story-saved-doctor =
    Díky { GENDER($holder) ->
        [she] doktorce
       *[other] doktorovi
    } přežívá { $name }.
story-saved-witch =
    Díky { GENDER($holder) ->
        [he] čaroději
       *[other] čarodějnici
    } přežívá { $name }.
story-saved =
    { $fate ->
        [away] Přichází { $by }, ale { $name } není doma.
        [guarded] Přichází { $by } a cílem je { $name }, ale do cesty se staví { $saviour }.
        [turned] Přichází { $by }, ale { $name } se s mafií domlouvá.
        [ready] Přichází { $by }, ale { $name } s tím počítá.
        [survived] { $name } útok přežívá.
       *[other] Přichází { $by }, ale { $name } je v bezpečí. Může za to { $saviour }.
    }
story-no-victim = Mafie nikoho nezabíjí.
story-tried = Před soud jde { $name }.
story-executed = Na popraviště jde { $name }.
story-reprieve =
    { $reason ->
        [no-votes] Bez hlasů se nepopravuje.
        [acquitted] Soud končí osvobozením.
        [spared] Městečko dává milost všem.
       *[tie] Hlasy jsou vyrovnané, poprava se nekoná.
    }
story-quote =
    { $assertion ->
        [cattani] „Jsem Cattani.“
        [mafia] „{ $about } { GENDER($about) ->
                [he] je mafián
                [she] je mafiánka
               *[other] patří k mafii
            }.“
       *[honest] „{ $about } { GENDER($about) ->
                [he] je poctivý občan
                [she] je poctivá občanka
               *[other] k mafii nepatří
            }.“
    }
story-claim =
    { $name }: { $quote } { $truth ->
        [true] Pravda.
        [lie] Lež.
       *[false] Omyl.
    }
story-mayor =
    { $name } { GENDER($name) ->
        [he] se odhaluje jako starosta
        [she] se odhaluje jako starostka
       *[other] odhaluje roli starosty
    } a má teď dva hlasy.
story-left =
    { $name } { $why ->
        [unseated] musí od stolu
        [absent] nehlasuje
       *[left] odchází od stolu
    } a dál hraje bot.
story-substitute = Střídání: končí { $former }, nastupuje { $name }.
story-unfinished = Záznam končí dřív než hra.

## Highlights

highlight-vote = Rozhodující hlas
highlight-vote-text = Rozhoduje { $voter }: na popraviště jde { $executed }. Hlasování { $round }. dne končí { $score }.
highlight-lie = Nejdrzejší lež
highlight-lie-text =
    { $name }, { $round }. den: { $quote }{ $fatal ->
        [True] { " " }A městečko na to skočilo.
       *[False] { "" }
    }
highlight-sharpest = Nejlepší čich na mafii
highlight-sharpest-text = { $names }: hlasy proti mafii { $hits }/{ $votes }.
highlight-dead-cattani = A co Cattani?
highlight-dead-cattani-text =
    { $name } je po smrti už od { $round }. { $when ->
        [day] dne
       *[night] noci
    }.{ $calls ->
        [0] { "" }
        [one] { " " }Ještě jednu noc jsem budil { GENDER($name) ->
                [he] nebožtíka
                [she] nebožku
               *[other] zbytečně
            }.
        [few] { " " }Ještě { $calls } noci jsem budil { GENDER($name) ->
                [he] nebožtíka
                [she] nebožku
               *[other] zbytečně
            }.
       *[other] { " " }Ještě { $calls } nocí jsem budil { GENDER($name) ->
                [he] nebožtíka
                [she] nebožku
               *[other] zbytečně
            }.
    }{ $grave }
highlight-grave =
    { GENDER($holder) ->
        [he] Do hrobu si komisař odnesl jedno jméno
        [she] Do hrobu si komisařka odnesla jedno jméno
       *[other] Jedno jméno zůstalo pohřbené
    }: { $name }.
highlight-cattani = A co Cattani?
highlight-cattani-text =
    { $name } je celou dobu naživu. Bilance: { $questions ->
        [one] 1 otázka
        [few] { $questions } otázky
       *[other] { $questions } otázek
    }, { $found ->
        [0] žádný odhalený mafián
        [one] 1 odhalený mafián
        [few] { $found } odhalení mafiáni
       *[other] { $found } odhalených mafiánů
    }.
highlight-betrayal = Nic osobního
highlight-betrayal-text = { $traitor } hlasuje { $round }. den proti vlastním lidem a na popraviště jde { $executed }.
highlight-disguise = Nejlepší maska
highlight-disguise-text =
    { $name }: za { $days ->
        [one] 1 den
        [few] { $days } dny
       *[other] { $days } dní
    } ani jeden hlas proti.
highlight-weathervane = Kam vítr, tam plášť
highlight-weathervane-text = { $name } mění názor celkem { $changes }×.

## In Discord

play-again = Teď si to spolu proberte, živí i mrtví. Kdo chce hrát znovu, stiskne **Odveta**.
story-abridged = Celý příběh se na Discord nevejde, tak aspoň zkráceně.
record-title = Záznam hry
record-about = Všechny tahy této hry. Když si soubor **{ $file }** schováš, provozovatel bota z něj kdykoli znovu vytvoří příběh i obrázek.
record-full-story = V textovém souboru je příběh bez krácení.
