### The messages of ../mafiani.ftl that a gentle table hears differently.

role-citizen-card =
    V noci spíš. Cez deň sa snaž zistiť, kto klame, a hlasuj, nech ho mestečko vyhostí.
    Vyhrávaš s mestečkom, keď nezostane ani jeden mafián.
role-cattani-card =
    Každú noc sa opýtaš na jedného hráča a dozvieš sa, či patrí k mafii.
    Vyhrávaš s mestečkom. Ak sa prezradíš priskoro, nabudúce unesú teba.
role-mafioso-card =
    Každú noc si mafia vyberá, koho unesie; v prvú noc spoznáš prípadných spoločníkov. Cez deň sa tvár poctivo.
    Vyhrávaš, keď mafia ovládne mestečko.
side-short =
    { $side ->
        [mafia] { GENDER($holder) ->
                [he] mafián
                [she] mafiánka
               *[other] mafia
            }
        [town] { GENDER($holder) ->
                [he] občan
                [she] občianka
               *[other] mestečko
            }
        [hidden] ?
       *[unknown] únos
    }
mafia-wake = Cattani zaspáva. **Prebúdzajú sa mafiáni** a vyberajú, koho unesú.
morning-victim = **{ GENDER($name) ->
        [he] { $name } bol v noci unesený.
        [she] { $name } bola v noci unesená.
       *[other] V noci došlo k únosu. Chýba { $name }.
    }**
morning-nobody = Dnes v noci nikoho neuniesli.
executed = **Z mesta musí odísť { $name }.** { $side ->
        [mafia] { GENDER($name) ->
                [she] Mestečko vyhostilo mafiánku.
               *[other] Mestečko vyhostilo mafiána.
            }
        [town] { GENDER($name) ->
                [she] Mestečko vyhostilo poctivú občianku.
               *[other] Mestečko vyhostilo poctivého občana.
            }
       *[unknown] Svoje tajomstvo si odnáša so sebou.
    }
reprieve =
    { $reason ->
        [standoff] Hlasy sú vyrovnané, a keď ide do tuhého, pri rovnosti nikto neodchádza.
        [tie] Hlasy sú vyrovnané, a tak dnes nikto neodchádza.
        [fate] Dnes z mesta nikto neodchádza.
        [spared] Mestečko sa rozhodlo nikoho nevyhostiť.
        [acquitted] Vina sa nedokázala. Dnes z mesta nikto neodchádza.
       *[no-votes] Nikto nehlasoval, a tak dnes nikto neodchádza.
    }
ballot-kill = { $round }. noc. Koho mafia unesie?
ballot-execute = { $round }. deň. Koho vyhostíte z mesta?
standoff = **Ide do tuhého:** mafiáni tvoria aspoň polovicu zvyšných hráčov. Deň je krátky{ $tie ->
        [runoff] { " " }a pri rovnosti hlasov nikto neodchádza
       *[other] { "" }
    }.
dead-title = Si mimo hry
dead-executed = Susedia ťa vyhostili z mesta.
menu =
    { $question ->
        [ask] Na koho sa opýtaš?
        [kill] Na koho ukážeš?
        [suspect] Koho podozrievaš?
        [execute] Koho vyhostíš z mesta?
        [runoff] Koho vyhostíš z mesta?
       *[other] Vyber…
    }
moment =
    { $phase ->
        [deal] Všetci si čítajú svoje roly.
        [cattani] { $round }. noc: na rade je Cattani.
        [mafia] { $round }. noc: na rade je mafia.
        [runoff] { $round }. deň: druhé kolo hlasovania.
        [witch] { $round }. noc: na rade je čarodejnica.
        [tiebreak] { $round }. deň: pri rovnosti hlasov rozhoduje posledný z unesených.
        [defence] { $round }. deň: obhajoba.
        [trial] { $round }. deň: hlasovanie o vine.
        [hunter] Lovec si vyberá sprievod.
        [last-words] Rozlúčka.
        [dusk] { $round }. deň: stmieva sa.
       *[day] { $round }. deň: debata.
    }
status-alive = V hre: { $count }, z toho mafiánov: { $mafia }
status-dead = Mimo hry
panel-dead = 🧳 Si mimo hry. Až do konca sa len mlčky pozeraj.
winner-why =
    { $side ->
        [mafia] Palermo teraz patrí im.
        [lovers] Zostali len dvaja, každý z inej strany.
        [jester] V Palerme nikto nezostal, a tak nevyhráva ani jedna strana.
        [nobody] V Palerme nikto nezostal.
        [serial-killer] Nezostal nikto, kto by stál v ceste.
        [arsonist] Nezostal nikto, kto by stál v ceste.
        [sect] Pridala sa k nej väčšina Palerma.
        [piper] Celé Palermo tancuje, ako sa mu píska.
        [alone] Nezostalo mestečko ani mafia, ktorým by Palermo patrilo.
       *[town] Mafia je porazená a Palermo môže pokojne spať.
    }
circle-mafia = 🦹 Mafia
circle-graveyard = 🏕️ Tábor na ostrove
circle-watchers = 👁️ Tábor na ostrove: diváci
refused-chat-living = Toto nikto ďalší nečíta. Správy doručujem len medzi vyradenými a v noci medzi mafiánmi, ktorí sa už spoznali. S mestečkom sa rozprávaj v kanáli { $channel }.
dead-chat = Čo napíšeš sem, doručím ostatným vyradeným.
dead-breaks-ties = Do najbližšieho únosu rozhoduješ pri rovnosti hlasov ty, a tak si s ostatnými vyradenými zatiaľ písať nemôžeš.
refused-chat-act-left = Ešte môžeš zasiahnuť do hry, a tak si s ostatnými vyradenými zatiaľ písať nemôžeš.
watching = 👁️ Pozeráš sa, čo sa v noci deje. Pred tými, čo ešte hrajú, ani muk.
refused-cannot-watch = V noci sa smú pozerať len vyradení, a to ak to pravidlá stola dovoľujú. Ak sa už pozeráš, stlač **Moja rola**.
move-seen =
    { $question ->
        [ask] 🔎 { $actor } preveruje: { $target }
        [kill] 🦹 { $actor } chce uniesť: { $target }
        [protect] 🩺 { $actor } chráni: { $target }
        [save] 🧪 { $actor } zachraňuje: { $target }
        [first-lover] 💘 { $actor } vyberá: { $target }
        [second-lover] 💘 { $actor } vyberá: { $target }
        [hex] 🔮 { $actor } berie hlas: { $target }
        [shoot] 🤠 { $actor } chytá: { $target }
        [none] { $actor } nerobí nič.
       *[other] { $icon } { $actor } · { $ability }: { $target }
    }
played-out = V hre zostali len boti, a tak ju dohrajú naraz.
controls-majority = Návrh prejde, keď ho podporí väčšina zvyšných hráčov ({ $count }).
refused-living-only = To môžu len hráči, ktorí sú v hre.
refused-living-heir = Viesť hru môže len ten, kto v nej ešte je.
setting-manners = Noci, hlasovanie a vyradení hráči: ako v klasickej hre
setting-manners-blind-dead = Vyradení hráči sa v noci nesmú pozerať
