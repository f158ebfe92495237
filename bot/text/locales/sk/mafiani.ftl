### The narrator of Mafiáni.

mafiani-title = Mafiáni
mafiani-panel = Moja rola
mafiani-panel-icon = 🎭
mafiani-command = Spoločenská hra Mestečko Palermo: mafia, občania a komisár Cattani
mafiani-pitch = Medzi obyvateľmi mestečka Palermo sa skrýva mafia. Odhaľte ju skôr, než vás všetkých dostane.

button-role-cards = Karty všetkých rol
role-cards-about = Každý si ich tu môže prečítať od slova do slova, takže citovať kartu nič nedokazuje.

lobby-set-up =
    V hre budú: { $mafia ->
        [one] **1 mafián**
        [few] **{ $mafia } mafiáni**
       *[other] **{ $mafia } mafiánov**
    }, komisár Cattani{ $extra ->
        [0] { "" }
       *[other] , špeciálne roly uvedené nižšie
    } a { $citizens ->
        [0] žiadny obyčajný občan
        [one] 1 občan
        [few] { $citizens } občania
       *[other] { $citizens } občanov
    }.

## Roles

your-role = Tvoja rola: { $role }
your-seat = Hráš ako { $name } v kanáli { $channel }.
role-citizen =
    { GENDER($holder) ->
        [she] poctivá občianka
       *[other] poctivý občan
    }
role-citizen-card =
    V noci spíš. Cez deň sa snaž zistiť, kto klame, a hlasuj za jeho popravu.
    Vyhrávaš s mestečkom, keď nezostane ani jeden mafián.
role-cattani =
    { GENDER($holder) ->
        [she] komisárka Cattani
       *[other] komisár Cattani
    }
role-cattani-card =
    Každú noc sa opýtaš na jedného hráča a dozvieš sa, či patrí k mafii.
    Vyhrávaš s mestečkom. Ak sa prezradíš priskoro, budeš ďalšou obeťou.
role-mafioso =
    { GENDER($holder) ->
        [she] mafiánka
       *[other] mafián
    }
role-mafioso-card =
    Každú noc si mafia vyberá obeť; v prvú noc spoznáš prípadných spoločníkov. Cez deň sa tvár poctivo.
    Vyhrávaš, keď mafia ovládne mestečko.
side =
    { $side ->
        [mafia] { GENDER($holder) ->
                [he] mafián
                [she] mafiánka
               *[other] patrí k mafii
            }
       *[town] { GENDER($holder) ->
                [he] poctivý občan
                [she] poctivá občianka
               *[other] k mafii nepatrí
            }
    }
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
       *[unknown] obeť
    }

## The channel

deal-title = Roly sú rozdané
deal-body = Tú svoju nájdeš pod tlačidlom **Moja rola**, a ak máš povolené súkromné správy, tak aj v nich. Nikomu ju neukazuj.
deal-set-up =
    Medzi týmito { $players } hráčmi sa { $mafia ->
        [one] skrýva **1 mafián**
        [few] skrývajú **{ $mafia } mafiáni**
       *[other] skrýva **{ $mafia } mafiánov**
    }:
deal-clock = Čas na čítanie: { $time }
nightfall = Mestečko Palermo zaspáva. Začína sa { $night }. noc.
cattani-wakes = **Prebúdza sa komisár Cattani** a pýta sa na jedného z vás.
night-hush =
    { $text ->
        [True] 🤫 Až do rána sa sem nepíše.{ " " }
       *[False] { "" }
    }{ $voice ->
        [True] 🔇 V hlasovom kanáli sa do rána mlčí.
       *[False] { "" }
    }
cattani-clock = Čas na otázku: { $time }
mafia-wake = Cattani zaspáva. **Prebúdzajú sa mafiáni** a vyberajú si obeť.
dawn-clock = Čas na poradu: { $time }. Potom bude ráno.
mafia-clock = Čas na poradu: najviac { $time }
morning = Mestečko sa prebúdza.
morning-victim = **Obeťou úkladnej vraždy je { $name }.**
morning-nobody = Dnes v noci nikto nezomrel.
hurry = Debata sa vlečie. Mestečko chce počuť meno.
hurry-runoff = Druhé kolo sa chýli ku koncu. Mestečko chce počuť meno.
hurry-trial = Súd sa chýli ku koncu. Mestečko chce počuť rozsudok.
last-call =
    { $count ->
        [0] **Hlasovali už všetci.** Posledná šanca rozmyslieť si to.
        [one] **Posledná výzva.** Chýba ešte jeden hlas.
        [few] **Posledná výzva.** Chýbajú ešte { $count } hlasy.
       *[other] **Posledná výzva.** Chýba ešte { $count } hlasov.
    }
to-the-ballot = ⏳ Čas na rozhodnutie: { $time }. [Prejsť na hlasovanie]({ $link })
verdict = Rozsudok
lot = Hlasy sú vyrovnané, rozhodne žreb.
executed = **Na popravisko ide { $name }.** { $side ->
        [mafia] { GENDER($name) ->
                [she] Mestečko popravilo mafiánku.
               *[other] Mestečko popravilo mafiána.
            }
        [town] { GENDER($name) ->
                [she] Mestečko popravilo poctivú občianku.
               *[other] Mestečko popravilo poctivého občana.
            }
       *[unknown] Svoje tajomstvo si berie do hrobu.
    }
reprieve =
    { $reason ->
        [standoff] Hlasy sú vyrovnané, a keď ide do tuhého, pri rovnosti sa nepopravuje.
        [tie] Hlasy sú vyrovnané, a tak sa dnes nepopravuje.
        [fate] Dnes sa nepopravuje.
        [spared] Mestečko sa rozhodlo nikoho nepopraviť.
        [acquitted] Vina sa nedokázala. Dnes sa nepopravuje.
       *[no-votes] Nikto nehlasoval, a tak sa dnes nepopravuje.
    }
seat-left =
    { $name } { $why ->
        [unseated] { GENDER($name) ->
                [he] musel odísť od stola.
                [she] musela odísť od stola.
               *[other] musí odísť od stola.
            }
        [absent] sa neozýva.
       *[left] { GENDER($name) ->
                [he] odišiel.
                [she] odišla.
               *[other] odchádza.
            }
    } Miesto aj s rolou preberá bot 🤖.
time-back = Mal som výpadok. Stratený čas ({ $lost }) vám vraciam. Kto medzitým hlasoval, nech si skontroluje, či jeho hlas vidno, a prípadne ho zopakuje.

## Ballots

ballot-ask = { $round }. noc. Na koho sa opýtaš?
ballot-ask-about = Platí prvá voľba a odpoveď dostaneš hneď.
ballot-kill = { $round }. noc. Kto bude obeťou?
ballot-kill-about =
    { $count ->
        [0] Dnes v noci je to len na tebe.
        [one] Ide v tom s tebou { $partners }. Ukážte na toho istého hráča.
       *[other] Idú v tom s tebou { $partners }. Ukážte všetci na toho istého hráča.
    }
mafia-talk = 💬 Dohovárať sa môžete priamo tu, teraz aj každú ďalšiu noc hneď od zotmenia.
mafia-talk-again = 💬 Písať si tu môžete zase, len čo sa zotmie.
mafia-agreed =
    { $count ->
        [1] **Tvoja voľba platí: { $name }.**
       *[other] **Zhodli ste sa: { $name }.**
    } Ťah aj tak pobeží až do konca, aby jeho dĺžka nikoho neprezradila.
ballot-execute = { $round }. deň. Koho mestečko popraví?
ballot-execute-about = Debatujte, obviňujte, bráňte sa. Hlas môžete až do konca zmeniť.
ballot-runoff = { $round }. deň. Druhé kolo
ballot-runoff-about = Všetci hlasujú znova, len o týchto hráčoch. Pri ďalšej rovnosti sa žrebuje.
ballot-continued = Pokračovanie hlasovania
standoff = **Ide do tuhého:** mafiáni tvoria aspoň polovicu živých. Deň je krátky{ $tie ->
        [runoff] { " " }a pri rovnosti hlasov sa nepopravuje
       *[other] { "" }
    }.
ballot-how =
    { $question ->
        [final] Vyber meno alebo ťukni na emoji.
        [menu] Vyber z ponuky.
        [names] Vyber meno.
        [execute] Hlasuj ťuknutím na emoji alebo tlačidlom Tvoj ťah. Platí posledná voľba.
        [runoff] Hlasuj ťuknutím na emoji alebo tlačidlom Tvoj ťah. Platí posledná voľba.
        [try] Hlasuj ťuknutím na emoji alebo tlačidlom Tvoj ťah. Platí posledná voľba.
       *[other] Vyber meno alebo ťukni na emoji. Platí posledná voľba.
    }
votes =
    { $count ->
        [one] 1 hlas
        [few] { $count } hlasy
       *[other] { $count } hlasov
    }
your-vote =
    { $kind ->
        [choice] Tvoja voľba
       *[vote] Tvoj hlas
    }: { $name }
your-vote-none = –
ballot-turnout =
    Odovzdané hlasy: { $voted }/{ $voters }.{ $needed ->
        [0] { "" }
       *[other] { " " }Väčšina je { $needed }.
    }
ballot-clock =
    { $kind ->
        [own] Tvoj ťah sa skončí { $time }.
        [kill] Ťah mafie sa skončí najneskôr { $time }.
       *[town] Hlasovanie sa skončí { $time }.
    }
ballot-until-dawn = Odpovedať alebo si to rozmyslieť môžeš až do svitania.
ballot-agreed =
    { $kind ->
        [option] **Väčšina je za možnosť { $name }.** Ak to tak zostane, hlasovanie sa skončí { $time }.
        [town] **Väčšinu hlasov má { $name }.** Ak to tak zostane, hlasovanie sa skončí { $time }.
       *[other] Je rozhodnuté: { $name }. Ak sa nič nezmení, ťah sa skončí { $time }.
    }
ballot-extended = Na poslednú chvíľu sa zmenilo poradie, a tak máte trochu času navyše.
ballot-closed =
    { $question ->
        [ask] Tvoj ťah sa skončil.
       *[other] Hlasovanie sa skončilo.
    }

## Direct messages

answer =
    { $side ->
        [mafia] **{ $name } patrí k mafii.**
       *[town] **{ $name } k mafii nepatrí.**
    }
dead-title = Je po tebe
dead-murdered = V noci si po teba prišli.
dead-executed = Mestečko ťa poslalo na popravisko.
dead-silence =
    Až do konca hry kanál { $channel } len mlčky sleduj: žiadne správy, žiadne reakcie.{ $wins ->
        [alone] { "" }
       *[other] { " " }Ak vyhrá tvoja strana, vyhrávaš aj ty.
    }

## The panel and the status

menu =
    { $question ->
        [ask] Na koho sa opýtaš?
        [kill] Na koho ukážeš?
        [suspect] Koho podozrievaš?
        [execute] Koho pošleš na popravisko?
        [runoff] Koho pošleš na popravisko?
       *[other] Vyber…
    }
moment =
    { $phase ->
        [deal] Všetci si čítajú svoje roly.
        [cattani] { $round }. noc: na rade je Cattani.
        [mafia] { $round }. noc: na rade je mafia.
        [runoff] { $round }. deň: druhé kolo hlasovania.
        [witch] { $round }. noc: na rade je čarodejnica.
        [tiebreak] { $round }. deň: pri rovnosti hlasov rozhoduje posledná obeť.
        [defence] { $round }. deň: obhajoba.
        [trial] { $round }. deň: hlasovanie o vine.
        [hunter] Lovec mieri.
        [last-words] Posledné slová.
        [dusk] { $round }. deň: stmieva sa.
       *[day] { $round }. deň: debata.
    }
status-clock = Koniec { $time }.
status-waiting = Čas teraz nebeží.
status-ballot = [Prejsť na hlasovanie]({ $link })
status-alive = Živí: { $count }, z toho mafiánov: { $mafia }
status-dead = Mŕtvi
panel-wait = Teraz nemusíš nič robiť.
panel-dead = 💀 Je po tebe. Až do konca sa len mlčky pozeraj.
panel-partners = Zvyšok mafie: { $names }
panel-talk =
    { $when ->
        [night] 💬 Teraz sa môžeš dohovárať so zvyškom mafie: napíš mi súkromnú správu.
       *[day] 💬 Len čo sa zotmie, môžeš sa dohovárať so zvyškom mafie: napíš mi súkromnú správu.
    }
panel-findings =
    { $side ->
        [mafia] K mafii patrí: { $names }
       *[town] K mafii nepatrí: { $names }
    }

## The ending

winner =
    { $side ->
        [mafia] Víťazia mafiáni.
        [lovers] Víťazia zaľúbenci.
        [jester] Víťazí šašo.
        [nobody] Nevíťazí nikto.
        [serial-killer] Víťazí { faction-serial-killer }.
        [arsonist] Víťazí { faction-arsonist }.
        [sect] Víťazí { faction-sect }.
        [piper] Víťazí { faction-piper }.
        [alone] Nevíťazí žiadna strana.
       *[town] Víťazia poctiví občania.
    }
winner-why =
    { $side ->
        [mafia] Palermo teraz patrí im.
        [lovers] Zostali len dvaja, každý z inej strany.
        [jester] V Palerme nezostala živá duša, a tak nevyhráva ani jedna strana.
        [nobody] V Palerme nezostala živá duša.
        [serial-killer] Nezostal nikto, kto by stál v ceste.
        [arsonist] Nezostal nikto, kto by stál v ceste.
        [sect] Pridala sa k nej väčšina Palerma.
        [piper] Celé Palermo tancuje, ako sa mu píska.
        [alone] Nezostalo mestečko ani mafia, ktorým by Palermo patrilo.
       *[town] Mafia je porazená a Palermo môže pokojne spať.
    }
interrupted =
    { $reason ->
        [abandoned] Hra sa skončila, lebo už nikto nehral.
       *[other] Hra bola ukončená.
    }
interrupted-why = Nikto nevyhral.
who-was-who = Kto bol kto:
fate =
    { $when ->
        [day] { $round }. deň
       *[night] { $round }. noc
    }

## Talk out of the town's hearing

circle-mafia = 🔪 Mafia
circle-graveyard = 🪦 Cintorín
circle-watchers = 👁️ Cintorín: diváci
refused-chat-living = Toto nikto ďalší nečíta. Správy doručujem len medzi mŕtvymi a v noci medzi mafiánmi, ktorí sa už spoznali. S mestečkom sa rozprávaj v kanáli { $channel }.
chat-undelivered = Týmto hráčom sa správu nepodarilo doručiť, asi majú vypnuté súkromné správy: { $names }.{ $circle ->
        [mafia] { " " }Na koho ukazuješ, však vidno aj pod tlačidlom **Moja rola**.
       *[other] { "" }
    }
dead-chat = Čo napíšeš sem, doručím ostatným mŕtvym.
dead-chat-later = Keď z hry vypadne ešte niekto, môžete si tu písať.
dead-watch = **Sledovať noc** ti ukáže všetky roly aj ťahy. Písať si potom môžeš len s tými, ktorí sa tiež pozerajú.
dead-watch-later = Keď sa pre teba hra úplne skončí, môžeš sledovať noc; nájdeš to pod tlačidlom **Moja rola**.
dead-breaks-ties = Do najbližšej vraždy rozhoduješ pri rovnosti hlasov ty, a tak si s ostatnými mŕtvymi zatiaľ písať nemôžeš.
refused-chat-act-left = Ešte môžeš zasiahnuť do hry, a tak si s ostatnými mŕtvymi zatiaľ písať nemôžeš.
button-watch = Sledovať noc
watching = 👁️ Pozeráš sa, čo sa v noci deje. Pred živými ani muk.
refused-cannot-watch = V noci sa smú pozerať len mŕtvi, a to ak to pravidlá stola dovoľujú. Ak sa už pozeráš, stlač **Moja rola**.
move-seen =
    { $question ->
        [ask] 🔎 { $actor } preveruje: { $target }
        [kill] 🔪 { $actor } vyberá obeť: { $target }
        [protect] 🩺 { $actor } chráni: { $target }
        [save] 🧪 { $actor } zachraňuje: { $target }
        [first-lover] 💘 { $actor } vyberá: { $target }
        [second-lover] 💘 { $actor } vyberá: { $target }
        [hex] 🔮 { $actor } berie hlas: { $target }
        [shoot] 🔫 { $actor } strieľa: { $target }
        [none] { $actor } nerobí nič.
       *[other] { $icon } { $actor } · { $ability }: { $target }
    }
ballot-suspect = { $round }. noc. Koho podozrievaš?
ballot-suspect-about = Na hru to nemá vplyv a až do konca to zostane tajné. Každý má celú noc na čo ťukať, takže nikto nie je nápadný.

## Seats

button-take-seat = Zaskočiť
button-seat-computer = Prenechať botovi
seat-on-offer = Zaskočiť môže každý, kto v tejto hre ešte nehral.
seat-absent =
    { $name } { GENDER($name) ->
        [he] už dva dni nehlasoval
        [she] už dva dni nehlasovala
       *[other] už dva dni nehlasuje
    }. Miesto si udrží, ak zase začne.
seat-taken = Striedanie: končí { $former }, nastupuje { $name }. Preberá rolu aj všetko, čo k nej patrí.
offer-closed = Tu sa hľadal náhradník, ale ponuka už neplatí.
vote-missed =
    { $days ->
        [1] V kanáli { $channel } dnes chýbal tvoj hlas. Ak bude chýbať aj nabudúce, ponúknem tvoje miesto náhradníkovi.
       *[other] V kanáli { $channel } chýbal tvoj hlas už druhý raz, a tak hľadám náhradníka. Ak nabudúce zahlasuješ, miesto ti zostane; inak ho prevezme bot.
    }
unseated =
    { $why ->
        [absent] V kanáli { $channel } niekoľkokrát chýbal tvoj hlas, a tak tvoje miesto prevzal bot.
       *[other] Padlo rozhodnutie, že hra v kanáli { $channel } bude pokračovať bez teba.
    } Čo vieš, nechaj si, prosím, pre seba.
played-out = Nažive zostali len boti, a tak hru dohrajú naraz.
refused-not-on-offer = Toto miesto nie je voľné.

## Controls

command-controls = controls
command-controls-about = Pauza, viac času alebo návrh pre celý stôl
button-controls = Ovládanie
button-unseat = Vylúčiť hráča…
button-hand-over = Zmeniť vedúceho…
button-agree = Súhlasím
menu-unseat = Kto má odísť od stola?
menu-hand-over = Kto povedie hru?
order-pause = Pozastaviť
order-resume = Pokračovať
order-more-time = Pridať čas
order-end-debate = Ukončiť debatu
order-stop = Ukončiť hru
propose-resume = Navrhnúť pokračovanie
propose-more-time = Navrhnúť viac času
propose-end-debate = Navrhnúť koniec debaty
propose-stop = Navrhnúť koniec hry
controls-majority = Návrh prejde, keď ho podporí väčšina živých ({ $count }).
proposed = Návrh je podaný.
proposal =
    { $name } navrhuje{ $motion ->
        [resume] { " " }**pokračovať v hre**
        [more-time] { " " }**pridať čas** na tento ťah
        [end-debate] { " " }**ukončiť debatu** a hneď spočítať hlasy
        [unseat] , nech **{ $target } odíde od stola**
       *[stop] { " " }**ukončiť hru**
    }.
proposal-backers = Za: { $count }, treba: { $needed }.
proposal-awaits-computers = Dohodnuté. Debata sa skončí, len čo zahlasujú aj boti 🤖, tak s hlasovaním neotáľajte.
proposal-carried = Návrh prešiel.
proposal-lapsed = Návrh už neplatí.
paused = **Hra je pozastavená.** Vedúci alebo väčšina ju znova spustí cez **Ovládanie**.
resumed = **Hra pokračuje.**
time-added = Čas navyše: { $extra }.
new-deadline = Čas na zvyšok ťahu: { $time }
debate-ended = Debata sa končí predčasne a počítajú sa hlasy.
refused-not-paused = Hra nie je pozastavená.
refused-paused = Hra je pozastavená.
refused-no-debate = Teraz sa nedebatuje. Nočné ťahy sa skrátiť nedajú.
refused-majority-stands = Väčšina sa už zhodla a čas navyše by jej rozsudok neoddialil. Pridať sa bude dať, len ak sa väčšina rozpadne.
refused-living-only = To môžu len živí hráči.
refused-has-looked = Poznáš všetky roly, a tak už túto hru ovládať nemôžeš.
refused-living-heir = Viesť hru môže len niekto zo živých.
refused-proposal-closed = O tomto návrhu sa už nehlasuje.

## Settings

outcome-town = Mestečko
outcome-mafia = Mafia
page-table = Tempo a stôl
setting-pace = Vyber tempo
setting-pace-quick = Rýchle tempo
setting-pace-quick-about = na hlasový chat; deň má 2,5 minúty a noci sú krátke
setting-pace-normal = Bežné tempo
setting-pace-normal-about = deň má 5 minút
setting-pace-slow = Pomalé tempo
setting-pace-slow-about = deň trvá celý deň
setting-manners = Noci, hlasovanie a mŕtvi: ako v klasickej hre
setting-manners-quiet-nights = Kanál sa na noc zatvára
setting-manners-quiet-nights-about = Až do rána doň nikto nenapíše
setting-manners-early-dawn = Ťah mafie sa končí, len čo sa zhodne
setting-manners-early-dawn-about = Jeho dĺžka môže prezradiť, či pomalý alebo neprítomný hráč patrí k mafii
setting-manners-night-cover = Za súmraku dostanú správu všetci
setting-manners-night-cover-about = Každý má do svitania na čo ťukať, a tak sa v hlasovom chate nikto neprezradí
setting-manners-blind-dead = Mŕtvi sa v noci nesmú pozerať
setting-manners-blind-dead-about = Nevedia viac ako mestečko
own-times = Časy: { $times }
time-deal = čítanie rol
time-cattani = Cattani
time-mafia = mafia
time-day = deň
time-debate = najkratšia debata
time-runoff = druhé kolo
time-grace = čas na rozmyslenie
time-last-call = posledná výzva
time-standoff = deň, keď ide do tuhého,
