### Zprávy z ../mafiani.ftl, které u stolu s mírným příběhem znějí jinak.

role-citizen-card =
    V noci spíš. Ve dne se snaž poznat, kdo lže, a hlasuj, ať ho městečko vykáže.
    Vyhráváš s městečkem, když nezbude žádný mafián.
role-cattani-card =
    Každou noc se zeptáš na jednoho hráče a dozvíš se, jestli patří k mafii.
    Vyhráváš s městečkem. Když se prozradíš moc brzy, unesou příště tebe.
role-mafioso-card =
    Každou noc vybírá mafie, koho unese; první noc poznáš případné společníky. Ve dne se tvař poctivě.
    Vyhráváš, když mafie ovládne městečko.
side-short =
    { $side ->
        [mafia] { GENDER($holder) ->
                [he] mafián
                [she] mafiánka
               *[other] mafie
            }
        [town] { GENDER($holder) ->
                [he] občan
                [she] občanka
               *[other] městečko
            }
        [hidden] ?
       *[unknown] únos
    }
mafia-wake = Cattani usíná. **Probouzejí se mafiáni** a vybírají, koho unesou.
morning-victim = **{ GENDER($name) ->
        [he] { $name } byl v noci unesen.
        [she] { $name } byla v noci unesena.
       *[other] V noci došlo k únosu. Chybí { $name }.
    }**
morning-nobody = Dnes v noci nikoho neunesli.
executed = **Z města musí odejít { $name }.** { $side ->
        [mafia] { GENDER($name) ->
                [she] Městečko vykázalo mafiánku.
               *[other] Městečko vykázalo mafiána.
            }
        [town] { GENDER($name) ->
                [she] Městečko vykázalo poctivou občanku.
               *[other] Městečko vykázalo poctivého občana.
            }
       *[unknown] Své tajemství si odnáší s sebou.
    }
reprieve =
    { $reason ->
        [standoff] Hlasy jsou vyrovnané, a když jde do tuhého, při rovnosti nikdo neodchází.
        [tie] Hlasy jsou vyrovnané, a tak dnes nikdo neodchází.
        [fate] Dnes z města nikdo neodchází.
        [spared] Městečko se rozhodlo nikoho nevykázat.
        [acquitted] Vina se neprokázala. Dnes z města nikdo neodchází.
       *[no-votes] Nikdo nehlasoval, a tak dnes nikdo neodchází.
    }
ballot-kill = { $round }. noc. Koho mafie unese?
ballot-execute = { $round }. den. Koho vykážete z města?
standoff = **Jde do tuhého:** mafiáni tvoří aspoň polovinu zbylých hráčů. Den je krátký{ $tie ->
        [runoff] { " " }a při rovnosti hlasů nikdo neodchází
       *[other] { "" }
    }.
dead-title = Jsi mimo hru
dead-executed = Sousedé tě vykázali z města.
menu =
    { $question ->
        [ask] Na koho se zeptáš?
        [kill] Na koho ukážeš?
        [suspect] Koho podezíráš?
        [execute] Koho vykážeš z města?
        [runoff] Koho vykážeš z města?
       *[other] Vyber…
    }
moment =
    { $phase ->
        [deal] Všichni si čtou své role.
        [cattani] { $round }. noc: na řadě je Cattani.
        [mafia] { $round }. noc: na řadě je mafie.
        [runoff] { $round }. den: druhé kolo hlasování.
        [witch] { $round }. noc: na řadě je čarodějnice.
        [tiebreak] { $round }. den: o rovnosti hlasů rozhoduje poslední z unesených.
        [defence] { $round }. den: obhajoba.
        [trial] { $round }. den: hlasování o vině.
        [hunter] Lovec si vybírá doprovod.
        [last-words] Rozloučení.
        [dusk] { $round }. den: stmívá se.
       *[day] { $round }. den: debata.
    }
status-alive = Ve hře: { $count }, z toho mafiánů: { $mafia }
status-dead = Mimo hru
panel-dead = 🧳 Jsi mimo hru. Až do konce se jen mlčky dívej.
winner-why =
    { $side ->
        [mafia] Palermo teď patří jim.
        [lovers] Zbyli jen dva, každý z jiné strany.
        [jester] V Palermu nikdo nezůstal, a tak nevyhrává ani jedna strana.
        [nobody] V Palermu nikdo nezůstal.
        [serial-killer] Nezbyl nikdo, kdo by stál v cestě.
        [arsonist] Nezbyl nikdo, kdo by stál v cestě.
        [sect] Přidala se k ní většina Palerma.
        [piper] Celé Palermo tančí, jak se mu píská.
        [alone] Nezbylo městečko ani mafie, kterým by Palermo patřilo.
       *[town] Mafie je poražená a Palermo může klidně spát.
    }
circle-mafia = 🦹 Mafie
circle-graveyard = 🏕️ Tábor na ostrově
circle-watchers = 👁️ Tábor na ostrově: diváci
refused-chat-living = Tohle nikdo další nečte. Zprávy předávám jen mezi vyřazenými a v noci mezi mafiány, kteří se už poznali. S městečkem mluv v kanálu { $channel }.
dead-chat = Co napíšeš sem, předám ostatním vyřazeným.
dead-breaks-ties = Do příštího únosu při rovnosti hlasů rozhoduješ ty, a tak si s ostatními vyřazenými zatím psát nemůžeš.
refused-chat-act-left = Ještě můžeš zasáhnout do hry, a tak si s ostatními vyřazenými zatím psát nemůžeš.
watching = 👁️ Díváš se, co se v noci děje. Před těmi, kdo ještě hrají, ani slovo.
refused-cannot-watch = V noci se smějí dívat jen vyřazení, a to když to pravidla stolu dovolují. Jestli se už díváš, otevři **Moje role**.
move-seen =
    { $question ->
        [ask] 🔎 { $actor } prověřuje: { $target }
        [kill] 🦹 { $actor } chce unést: { $target }
        [protect] 🩺 { $actor } chrání: { $target }
        [save] 🧪 { $actor } zachraňuje: { $target }
        [first-lover] 💘 { $actor } vybírá: { $target }
        [second-lover] 💘 { $actor } vybírá: { $target }
        [hex] 🔮 { $actor } bere hlas: { $target }
        [shoot] 🤠 { $actor } chytá: { $target }
        [none] { $actor } nedělá nic.
       *[other] { $icon } { $actor } · { $ability }: { $target }
    }
played-out = Ve hře zůstali jen boti, a tak hru dohrají naráz.
controls-majority = Návrh projde, když ho podpoří většina zbylých hráčů ({ $count }).
refused-living-only = To mohou jen hráči, kteří jsou ve hře.
refused-living-heir = Vést hru může jen ten, kdo v ní ještě je.
setting-manners = Noci, hlasování a vyřazení hráči: jako v klasické hře
setting-manners-blind-dead = Vyřazení hráči se v noci nesmějí dívat
