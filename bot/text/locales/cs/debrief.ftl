### The story of a game that is over, for Discord and the terminal alike. So it holds no markup.
### It is told in the present tense, which has no gender. No line begins with "2.", which Discord makes a list.

story-title = Jak to všechno bylo
story-legend = 🔪 značí mafii
story-night = { $round }. noc
story-day = { $round }. den
story-asked =
    Cattani pátrá a slyší: { $name } { $side ->
        [mafia] patří k mafii
       *[town] k mafii nepatří
    }.
story-fooled = Jenže je to kmotr!
story-called-in-vain = Budím Cattaniho, ale ten už je po smrti.
story-acted =
    { $question ->
        [protect] Pod doktorovou ochranou je { $target }.
        [save] Lektvar od čarodějnice dostává { $target }.
        [hex] Kouzlem vědmy přichází o hlas { $target }.
        [shoot] Na mušce šíleného střelce je { $target }.
        [break-tie] Remízu ze záhrobí rozhoduje { $actor }. Volba: { $target }.
       *[other] Na tahu je { $actor }. Volba: { $target }.
    }
story-idle =
    { $question ->
        [ask] Cattani se na nikoho neptá.
        [protect] Doktor nikoho nechrání.
        [save] Čarodějnice si lektvar nechává.
        [hex] Vědma hlas nikomu nebere.
        [shoot] Šílený střelec nestřílí.
        [avenge] Lovec s sebou nikoho nebere.
        [break-tie] Remízu má rozhodnout { $actor }, ale mlčí jako hrob.
        [first-lover] Ámor nikoho dohromady nedává.
        [second-lover] Ámor nikoho dohromady nedává.
       *[other] { $actor } nikoho nevybírá.
    }
story-bound = Ámor střílí a milenci jsou { $lovers }.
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
story-killed =
    { $by ->
        [gunman] Kulkou šíleného střelce umírá { $name }.
        [hunter] Lovcovou poslední ranou umírá { $name }.
        [heartbreak] { $name } umírá žalem.
        [mafia] Obětí mafie je { $name }.
       *[other] V noci umírá { $name }.
    }
story-saved =
    { $by ->
        [doctor] Díky doktorovi přežívá { $name }.
        [witch] Díky čarodějnici přežívá { $name }.
        [survivor] { $name } útok přežívá.
       *[other] Díky něčí pomoci přežívá { $name }.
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
        [mafia] „{ $about } je mafián.“
       *[honest] „{ $about } je poctivý občan.“
    }
story-claim =
    { $name }: { $quote } { $truth ->
        [true] Pravda.
        [lie] Lež.
       *[false] Omyl.
    }
story-mayor = { $name } odhaluje roli starosty a má teď dva hlasy.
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
        [one] { " " }Ještě jednu noc jsem budil nebožtíka.
        [few] { " " }Ještě { $calls } noci jsem budil nebožtíka.
       *[other] { " " }Ještě { $calls } nocí jsem budil nebožtíka.
    }{ $grave }
highlight-grave = Do hrobu si komisař odnesl jedno jméno: { $name }.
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
highlight-weathervane-text = { $name } mění názor celkem { $changes }krát.

## In Discord

play-again = Teď si to spolu proberte, živí i mrtví. Kdo chce hrát znovu, stiskne **Odveta**.
story-abridged = Celý příběh se na Discord nevejde, tak aspoň zkráceně.
record-title = Záznam hry
record-about = Všechny tahy této hry. Když si soubor **{ $file }** schováš, provozovatel bota z něj kdykoli znovu vytvoří příběh i obrázek.
record-full-story = V textovém souboru je příběh bez krácení.
