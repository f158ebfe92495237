### The narrator of Mafiáni.

mafiani-title = Mafiáni
mafiani-panel = Moje role
mafiani-panel-icon = 🎭
mafiani-command = Společenská hra o mafii, městečku Palermu a komisaři Cattanim
mafiani-pitch = Mezi obyvateli Palerma se skrývá mafie. Odhalte ji dřív, než vás všechny dostane.

button-role-cards = Karty všech rolí
role-cards-about = Každý si je tu může přečíst slovo od slova, takže citovat kartu nic nedokazuje.

lobby-set-up =
    Ve hře budou: { $mafia ->
        [one] **1 mafián**
        [few] **{ $mafia } mafiáni**
       *[other] **{ $mafia } mafiánů**
    }, komisař Cattani{ $extra ->
        [0] { "" }
       *[other] , zvláštní role uvedené níže
    } a { $citizens ->
        [0] žádný obyčejný občan
        [one] 1 občan
        [few] { $citizens } občané
       *[other] { $citizens } občanů
    }.

## Roles

your-role = Tvoje role: { $role }
your-seat = Hraješ jako { $name } v kanálu { $channel }.
role-citizen =
    { GENDER($holder) ->
        [she] poctivá občanka
       *[other] poctivý občan
    }
role-citizen-card =
    V noci spíš. Ve dne se snaž poznat, kdo lže, a hlasuj pro jeho popravu.
    Vyhráváš s městečkem, když nezbude žádný mafián.
role-cattani =
    { GENDER($holder) ->
        [she] komisařka Cattani
       *[other] komisař Cattani
    }
role-cattani-card =
    Každou noc se zeptáš na jednoho hráče a dozvíš se, jestli patří k mafii.
    Vyhráváš s městečkem. Když se prozradíš moc brzy, budeš další obětí.
role-mafioso =
    { GENDER($holder) ->
        [she] mafiánka
       *[other] mafián
    }
role-mafioso-card =
    Každou noc vybírá mafie oběť; první noc poznáš případné společníky. Ve dne se tvař poctivě.
    Vyhráváš, když mafie ovládne městečko.
side =
    { $side ->
        [mafia] { GENDER($holder) ->
                [he] mafián
                [she] mafiánka
               *[other] patří k mafii
            }
       *[town] { GENDER($holder) ->
                [he] poctivý občan
                [she] poctivá občanka
               *[other] k mafii nepatří
            }
    }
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
       *[unknown] oběť
    }

## The channel

deal-title = Role jsou rozdané
deal-body = Tu svou najdeš pod tlačítkem **Moje role**, a máš-li povolené soukromé zprávy, tak i v nich. Nikomu ji neukazuj.
deal-set-up =
    Mezi těmito { $players } hráči se { $mafia ->
        [one] skrývá **1 mafián**
        [few] skrývají **{ $mafia } mafiáni**
       *[other] skrývá **{ $mafia } mafiánů**
    }:
deal-clock = Čas na čtení: { $time }
nightfall = Městečko Palermo usíná. Začíná { $night }. noc.
cattani-wakes = **Probouzí se komisař Cattani** a ptá se na jednoho z vás.
night-hush =
    { $text ->
        [True] 🤫 Až do rána se sem nepíše.{ " " }
       *[False] { "" }
    }{ $voice ->
        [True] 🔇 V hlasovém kanálu se do rána mlčí.
       *[False] { "" }
    }
cattani-clock = Čas na otázku: { $time }
mafia-wake = Cattani usíná. **Probouzejí se mafiáni** a vybírají oběť.
dawn-clock = Čas na poradu: { $time }. Pak bude ráno.
mafia-clock = Čas na poradu: nejvýš { $time }
morning = Městečko se probouzí.
morning-victim = **Obětí úkladné vraždy je { $name }.**
morning-nobody = Dnes v noci nikdo nezemřel.
hurry = Debata se vleče. Městečko chce slyšet jméno.
hurry-runoff = Druhé kolo se chýlí ke konci. Městečko chce slyšet jméno.
hurry-trial = Soud se chýlí ke konci. Městečko chce slyšet rozsudek.
last-call =
    { $count ->
        [0] **Hlasovali už všichni.** Poslední šance si to rozmyslet.
        [one] **Poslední výzva.** Chybí ještě jeden hlas.
        [few] **Poslední výzva.** Chybějí ještě { $count } hlasy.
       *[other] **Poslední výzva.** Chybí ještě { $count } hlasů.
    }
to-the-ballot = ⏳ Čas na rozhodnutí: { $time }. [Přejít k hlasování]({ $link })
verdict = Rozsudek
lot = Hlasy jsou vyrovnané, rozhodne los.
executed = **Na popraviště jde { $name }.** { $side ->
        [mafia] { GENDER($name) ->
                [she] Městečko popravilo mafiánku.
               *[other] Městečko popravilo mafiána.
            }
        [town] { GENDER($name) ->
                [she] Městečko popravilo poctivou občanku.
               *[other] Městečko popravilo poctivého občana.
            }
       *[unknown] Své tajemství si bere do hrobu.
    }
reprieve =
    { $reason ->
        [standoff] Hlasy jsou vyrovnané, a když jde do tuhého, při rovnosti se nepopravuje.
        [tie] Hlasy jsou vyrovnané, a tak se dnes nepopravuje.
        [fate] Dnes se nepopravuje.
        [spared] Městečko se rozhodlo nepopravit nikoho.
        [acquitted] Vina se neprokázala. Dnes se nepopravuje.
       *[no-votes] Nikdo nehlasoval, a tak se dnes nepopravuje.
    }
seat-left =
    { $name } { $why ->
        [unseated] { GENDER($name) ->
                [he] musel od stolu odejít.
                [she] musela od stolu odejít.
               *[other] musí od stolu odejít.
            }
        [absent] se neozývá.
       *[left] { GENDER($name) ->
                [he] odešel.
                [she] odešla.
               *[other] odchází.
            }
    } Místo i s rolí přebírá bot 🤖.
time-back = Měl jsem výpadek. Ztracený čas ({ $lost }) vám vracím. Kdo mezitím hlasoval, ať zkontroluje, že je jeho hlas vidět, a případně ho zopakuje.

## Ballots

ballot-ask = { $round }. noc. Na koho se zeptáš?
ballot-ask-about = První volba platí a odpověď dostaneš hned.
ballot-kill = { $round }. noc. Kdo bude obětí?
ballot-kill-about =
    { $count ->
        [0] Dnes v noci je to jen na tobě.
        [one] Jede v tom s tebou { $partners }. Ukažte na stejného hráče.
       *[other] Jedou v tom s tebou { $partners }. Ukažte všichni na stejného hráče.
    }
mafia-talk = 💬 Domlouvat se můžete přímo tady, teď i každou další noc hned od setmění.
mafia-talk-again = 💬 Psát si tu můžete zase, jakmile se setmí.
mafia-agreed =
    { $count ->
        [1] **Tvá volba platí: { $name }.**
       *[other] **Shodli jste se: { $name }.**
    } Tah přesto poběží až do konce, aby jeho délka nikoho neprozradila.
ballot-execute = { $round }. den. Koho městečko popraví?
ballot-execute-about = Debatujte, obviňujte, hajte se. Hlas můžete až do konce změnit.
ballot-runoff = { $round }. den. Druhé kolo
ballot-runoff-about = Všichni hlasují znovu, jen mezi těmito hráči. Při další rovnosti se losuje.
ballot-continued = Pokračování hlasování
standoff = **Jde do tuhého:** mafiáni tvoří aspoň polovinu živých. Den je krátký{ $tie ->
        [runoff] { " " }a při rovnosti hlasů se nepopravuje
       *[other] { "" }
    }.
ballot-how =
    { $question ->
        [final] Vyber jméno, nebo klepni na emoji.
        [menu] Vyber z nabídky.
        [names] Vyber jméno.
        [execute] Hlasuj klepnutím na emoji nebo tlačítkem Tvůj tah. Platí poslední volba.
        [runoff] Hlasuj klepnutím na emoji nebo tlačítkem Tvůj tah. Platí poslední volba.
        [try] Hlasuj klepnutím na emoji nebo tlačítkem Tvůj tah. Platí poslední volba.
       *[other] Vyber jméno, nebo klepni na emoji. Platí poslední volba.
    }
votes =
    { $count ->
        [one] 1 hlas
        [few] { $count } hlasy
       *[other] { $count } hlasů
    }
your-vote =
    { $kind ->
        [choice] Tvá volba
       *[vote] Tvůj hlas
    }: { $name }
your-vote-none = –
ballot-turnout = Odevzdané hlasy: { $voted }/{ $voters }.{ $needed ->
        [0] { "" }
       *[other] { " " }Většina je { $needed }.
    }
ballot-clock =
    { $kind ->
        [own] Tvůj tah končí { $time }.
        [kill] Tah mafie skončí nejpozději { $time }.
       *[town] Hlasování končí { $time }.
    }
ballot-until-dawn = Odpovědět nebo si to rozmyslet můžeš až do svítání.
ballot-agreed =
    { $kind ->
        [option] **Většina je pro možnost { $name }.** Pokud to tak zůstane, hlasování skončí { $time }.
        [town] **Většinu hlasů má { $name }.** Pokud to tak zůstane, hlasování skončí { $time }.
       *[other] Je rozhodnuto: { $name }. Pokud se nic nezmění, tah skončí { $time }.
    }
ballot-extended = Na poslední chvíli se změnilo pořadí, a tak máte o chvilku víc.
ballot-closed =
    { $question ->
        [ask] Tvůj tah skončil.
       *[other] Hlasování skončilo.
    }

## Direct messages

answer =
    { $side ->
        [mafia] **{ $name } patří k mafii.**
       *[town] **{ $name } k mafii nepatří.**
    }
dead-title = Je po tobě
dead-murdered = V noci si pro tebe přišli.
dead-executed = Městečko tě poslalo na popraviště.
dead-silence = Až do konce hry kanál { $channel } jen mlčky sleduj: žádné zprávy, žádné reakce.{ $wins ->
        [alone] { "" }
       *[other] { " " }Když vyhraje tvá strana, vyhráváš i ty.
    }

## The panel and the status

menu =
    { $question ->
        [ask] Na koho se zeptáš?
        [kill] Na koho ukážeš?
        [suspect] Koho podezíráš?
        [execute] Koho pošleš na popraviště?
        [runoff] Koho pošleš na popraviště?
       *[other] Vyber…
    }
moment =
    { $phase ->
        [deal] Všichni si čtou své role.
        [cattani] { $round }. noc: na řadě je Cattani.
        [mafia] { $round }. noc: na řadě je mafie.
        [runoff] { $round }. den: druhé kolo hlasování.
        [witch] { $round }. noc: na řadě je čarodějnice.
        [tiebreak] { $round }. den: o rovnosti hlasů rozhoduje poslední oběť.
        [defence] { $round }. den: obhajoba.
        [trial] { $round }. den: hlasování o vině.
        [hunter] Lovec míří.
        [last-words] Poslední slova.
        [dusk] { $round }. den: stmívá se.
       *[day] { $round }. den: debata.
    }
status-clock = Konec { $time }.
status-waiting = Čas teď neběží.
status-ballot = [Přejít k hlasování]({ $link })
status-alive = Živí: { $count }, z toho mafiánů: { $mafia }
status-dead = Mrtví
panel-wait = Teď nemusíš nic dělat.
panel-dead = 💀 Je po tobě. Až do konce se jen mlčky dívej.
panel-partners = Zbytek mafie: { $names }
panel-talk =
    { $when ->
        [night] 💬 Teď se můžeš domlouvat se zbytkem mafie: napiš mi soukromou zprávu.
       *[day] 💬 Jakmile se setmí, můžeš se domlouvat se zbytkem mafie: napiš mi soukromou zprávu.
    }
panel-findings =
    { $side ->
        [mafia] K mafii patří: { $names }
       *[town] K mafii nepatří: { $names }
    }

## The ending

winner =
    { $side ->
        [mafia] Vítězí mafiáni.
        [lovers] Vítězí milenci.
        [jester] Vítězí šašek.
        [nobody] Nevítězí nikdo.
        [serial-killer] Vítězí { faction-serial-killer }.
        [arsonist] Vítězí { faction-arsonist }.
        [sect] Vítězí { faction-sect }.
        [piper] Vítězí { faction-piper }.
        [alone] Nevítězí žádná strana.
       *[town] Vítězí poctiví občané.
    }
winner-why =
    { $side ->
        [mafia] Palermo teď patří jim.
        [lovers] Zbyli jen dva, každý z jiné strany.
        [jester] V Palermu nezůstala živá duše, a tak nevyhrává ani jedna strana.
        [nobody] V Palermu nezůstala živá duše.
        [serial-killer] Nezbyl nikdo, kdo by stál v cestě.
        [arsonist] Nezbyl nikdo, kdo by stál v cestě.
        [sect] Přidala se k ní většina Palerma.
        [piper] Celé Palermo tančí, jak se mu píská.
        [alone] Nezbylo městečko ani mafie, kterým by Palermo patřilo.
       *[town] Mafie je poražená a Palermo může klidně spát.
    }
interrupted =
    { $reason ->
        [abandoned] Hra skončila, protože už nikdo nehrál.
       *[other] Hra byla ukončena.
    }
interrupted-why = Nikdo nevyhrál.
who-was-who = Kdo byl kdo:
fate =
    { $when ->
        [day] { $round }. den
       *[night] { $round }. noc
    }

## Talk out of the town's hearing

circle-mafia = 🔪 Mafie
circle-graveyard = 🪦 Hřbitov
circle-watchers = 👁️ Hřbitov: diváci
refused-chat-living = Tohle nikdo další nečte. Zprávy předávám jen mezi mrtvými a v noci mezi mafiány, kteří se už poznali. S městečkem mluv v kanálu { $channel }.
chat-undelivered = Těmto hráčům se zprávu nepodařilo předat, nejspíš mají vypnuté soukromé zprávy: { $names }.{ $circle ->
        [mafia] { " " }Na koho ukazuješ, je ale vidět i pod tlačítkem **Moje role**.
       *[other] { "" }
    }
dead-chat = Co napíšeš sem, předám ostatním mrtvým.
dead-chat-later = Až vypadne ze hry ještě někdo, můžete si tady psát.
dead-watch = **Sledovat noc** ti ukáže všechny role i tahy. Psát si pak můžeš jen s těmi, kdo se dívají také.
dead-watch-later = Až pro tebe hra úplně skončí, můžeš sledovat noc; najdeš to pod tlačítkem **Moje role**.
dead-breaks-ties = Do příští vraždy při rovnosti hlasů rozhoduješ ty, a tak si s ostatními mrtvými zatím psát nemůžeš.
refused-chat-act-left = Ještě můžeš zasáhnout do hry, a tak si s ostatními mrtvými zatím psát nemůžeš.
button-watch = Sledovat noc
watching = 👁️ Díváš se, co se v noci děje. Před živými ani slovo.
refused-cannot-watch = V noci se smějí dívat jen mrtví, a to když to pravidla stolu dovolují. Jestli se už díváš, otevři **Moje role**.
move-seen =
    { $question ->
        [ask] 🔎 { $actor } prověřuje: { $target }
        [kill] 🔪 { $actor } volí oběť: { $target }
        [protect] 🩺 { $actor } chrání: { $target }
        [save] 🧪 { $actor } zachraňuje: { $target }
        [first-lover] 💘 { $actor } vybírá: { $target }
        [second-lover] 💘 { $actor } vybírá: { $target }
        [hex] 🔮 { $actor } bere hlas: { $target }
        [shoot] 🔫 { $actor } střílí: { $target }
        [none] { $actor } nedělá nic.
       *[other] { $icon } { $actor } · { $ability }: { $target }
    }
ballot-suspect = { $round }. noc. Koho podezíráš?
ballot-suspect-about = Na hru to nemá vliv a až do konce to zůstane tajné. Každý má celou noc na co klepat, takže nikdo není nápadný.

## Seats

button-take-seat = Zaskočit
button-seat-computer = Předat botovi
seat-on-offer = Zaskočit může každý, kdo v téhle hře ještě nehrál.
seat-absent =
    { $name } { GENDER($name) ->
        [he] už dva dny nehlasoval
        [she] už dva dny nehlasovala
       *[other] už dva dny nehlasuje
    }. Místo si udrží, když zase začne.
seat-taken = Střídání: končí { $former }, nastupuje { $name }. Přebírá roli i všechno, co k ní patří.
offer-closed = Tady se hledal náhradník, ale nabídka už neplatí.
vote-missed =
    { $days ->
        [1] V kanálu { $channel } dnes chyběl tvůj hlas. Když bude chybět i příště, nabídnu tvé místo náhradníkovi.
       *[other] V kanálu { $channel } chyběl tvůj hlas už podruhé, a tak hledám náhradníka. Když příště zahlasuješ, místo ti zůstane; jinak ho převezme bot.
    }
unseated =
    { $why ->
        [absent] V kanálu { $channel } několikrát chyběl tvůj hlas, a tak tvé místo převzal bot.
       *[other] Padlo rozhodnutí, že hra v kanálu { $channel } bude pokračovat bez tebe.
    } Co víš, si prosím nech pro sebe.
played-out = Naživu zůstali jen boti, a tak hru dohrají naráz.
refused-not-on-offer = Tohle místo volné není.

## Controls

command-controls = ovládání
command-controls-about = Pauza, víc času nebo návrh pro celý stůl
button-controls = Ovládání
button-unseat = Vyloučit hráče…
button-hand-over = Změnit vedoucího…
button-agree = Souhlasím
menu-unseat = Kdo má od stolu odejít?
menu-hand-over = Kdo hru povede?
order-pause = Pozastavit
order-resume = Pokračovat
order-more-time = Přidat čas
order-end-debate = Ukončit debatu
order-stop = Ukončit hru
propose-resume = Navrhnout pokračování
propose-more-time = Navrhnout víc času
propose-end-debate = Navrhnout konec debaty
propose-stop = Navrhnout konec hry
controls-majority = Návrh projde, když ho podpoří většina živých ({ $count }).
proposed = Návrh je podaný.
proposal =
    { $name } navrhuje{ $motion ->
        [resume] { " " }**pokračovat ve hře**
        [more-time] { " " }**přidat čas** na tenhle tah
        [end-debate] { " " }**ukončit debatu** a hned sečíst hlasy
        [unseat] , ať **{ $target } odejde od stolu**
       *[stop] { " " }**ukončit hru**
    }.
proposal-backers = Pro: { $count }, potřeba: { $needed }.
proposal-awaits-computers = Dohodnuto. Debata skončí, jakmile zahlasují i boti 🤖, tak s hlasováním neotálejte.
proposal-carried = Návrh prošel.
proposal-lapsed = Návrh už neplatí.
paused = **Hra je pozastavená.** Vedoucí nebo většina ji znovu spustí přes **Ovládání**.
resumed = **Hra pokračuje.**
time-added = Čas navíc: { $extra }.
new-deadline = Čas na zbytek tahu: { $time }
debate-ended = Debata končí předčasně a sčítají se hlasy.
refused-not-paused = Hra pozastavená není.
refused-paused = Hra je pozastavená.
refused-no-debate = Teď se nedebatuje. Noční tahy zkrátit nejde.
refused-majority-stands = Většina se už shodla a čas navíc by její rozsudek neodložil. Přidat ho půjde, jen když se většina rozpadne.
refused-living-only = To mohou jen živí hráči.
refused-has-looked = Znáš všechny role, a tak už tuhle hru ovládat nemůžeš.
refused-living-heir = Vést hru může jen někdo z živých.
refused-proposal-closed = O tomhle návrhu se už nehlasuje.

## Settings

outcome-town = Městečko
outcome-mafia = Mafie
page-table = Tempo a stůl
setting-pace = Vyber tempo
setting-pace-quick = Rychlé tempo
setting-pace-quick-about = pro hlasový chat; den má 2,5 minuty a noci jsou krátké
setting-pace-normal = Běžné tempo
setting-pace-normal-about = den má 5 minut
setting-pace-slow = Pomalé tempo
setting-pace-slow-about = den trvá celý den
setting-manners = Noci, hlasování a mrtví: jako v klasické hře
setting-manners-quiet-nights = Kanál se na noc zavírá
setting-manners-quiet-nights-about = Až do rána do něj nikdo nenapíše
setting-manners-early-dawn = Tah mafie končí, jakmile se shodne
setting-manners-early-dawn-about = Jeho délka může prozradit, zda pomalý nebo nepřítomný hráč patří k mafii
setting-manners-night-cover = Za soumraku dostanou zprávu všichni
setting-manners-night-cover-about = Každý má do svítání na co klepat, a tak se v hlasovém chatu nikdo neprozradí
setting-manners-blind-dead = Mrtví se v noci nesmějí dívat
setting-manners-blind-dead-about = Nevědí víc než městečko
own-times = Časy: { $times }
time-deal = čtení rolí
time-cattani = Cattani
time-mafia = mafie
time-day = den
time-debate = nejkratší debata
time-runoff = druhé kolo
time-grace = čas na rozmyšlenou
time-last-call = poslední výzva
time-standoff = den, kdy jde do tuhého,
