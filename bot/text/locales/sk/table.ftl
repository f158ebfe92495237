### What is said at the table of any game.
### Names cannot be declined, so keep them in the nominative. A word that agrees with one selects on GENDER().

## Commands. Discord has no Slovak, so a text names a command in English and in Czech, as its reader may see either.

command-new = new
command-new-about = Založí v tomto kanáli novú hru
command-help = help
command-help-about = Pravidlá v skratke
command-status = status
command-status-about = Ukáže, ako to v hre vyzerá
command-leave = leave
command-leave-about = Odídeš od stola
command-stop = stop
command-stop-about = Zavrie stôl alebo ukončí hru v tomto kanáli, prípadne to navrhne ostatným

## Buttons

button-join = Pridať sa
button-leave = Odísť
button-start = Začať hru
button-help = Pravidlá
button-add-computer = Pridať bota
button-remove-computer = Odobrať bota
button-without-dms = Hrať bez súkromných správ
button-who = Kto je kto
button-more = Ďalšie
button-refresh = Obnoviť
button-withdraw = Vziať hlas späť

## The lobby

lobby-players = Pri stole: { $count }
list-more =
    { $count ->
        [few] a ďalší { $count }
       *[other] a ďalších { $count }
    }
lobby-missing =
    { $count ->
        [one] Chýba ešte jeden hráč.
        [few] Chýbajú ešte { $count } hráči.
       *[other] Chýba ešte { $count } hráčov.
    } Vedúci 👑 môže pridať botov.
lobby-expires = ⏳ Hru spustí vedúci 👑 alebo väčšina. Ak sa nebude nič diať, stôl sa zavrie { $time }.
lobby-consent = Kto sa pridá, súhlasí, že mu budem písať súkromné správy.
lobby-opened = Stôl je pripravený. Keď sa všetci pridajú, stlač **Začať hru**.
lobby-over =
    { $reason ->
        [started] Hra sa začala.
        [expired] Hru nikto včas nespustil, a tak sa stôl zavrel. Ďalšiu založíš príkazom `/{ $game } new` (po česky `nová`).
        [abandoned] Všetci odišli, a tak sa stôl zavrel. Ďalšiu hru založíš príkazom `/{ $game } new` (po česky `nová`).
       *[other] Tento stôl je zavretý. Ďalšiu hru založíš príkazom `/{ $game } new` (po česky `nová`).
    }
status-lobby =
    Hra sa ešte nezačala. [Pri stole]({ $link }) zatiaľ { $count ->
        [one] sedí jeden hráč
        [few] sedia { $count } hráči
       *[other] sedí { $count } hráčov
    }.

## Direct messages

dms-test = Súkromné správy fungujú. Sem ti príde rola aj všetky tajné ťahy z hry v kanáli { $channel }.
dms-closed = **Nemôžem ti poslať súkromnú správu.** Povolíš to takto:
    1. Ťukni na názov servera a otvor jeho ponuku.
    2. Vyber **Privacy Settings** (Nastavení soukromí) a zapni **Direct Messages** (Přímé zprávy). V mobile je prepínač priamo v ponuke.
    3. Ak ma blokuješ, odblokuj ma.
dms-unknown = **Súkromné správy teraz nemôžem vyskúšať.** O pár minút by to malo ísť.
dms-join-again = Potom stlač to isté tlačidlo znova. Hrať sa dá aj bez súkromných správ: všetko nájdeš pod tlačidlom **Moja rola** a každú noc ťukneš na **Tvoj ťah**.
dms-host-stays = Miesto pri stole ti zostáva. Bez súkromných správ nájdeš všetko pod tlačidlom **Moja rola** a každú noc ťukneš na **Tvoj ťah**.

## Permissions

permissions-optional = Hrať sa dá aj takto, ale s týmito oprávneniami by to išlo lepšie:
permission-view-channel = **{ permission-name-view-channel }**, aby som videl hlasy
permission-send-messages = **{ permission-name-send-messages }**, aby som mohol hru moderovať
permission-send-messages-in-threads = **{ permission-name-send-messages-in-threads }**, aby som mohol vo vlákne viesť hru alebo vyrozprávať jej príbeh
permission-create-public-threads = **{ permission-name-create-public-threads }**, aby mal príbeh hry vlastné vlákno
permission-attach-files = **{ permission-name-attach-files }**, aby som mohol pridať obrázok a záznam hry
permission-embed-links = **{ permission-name-embed-links }**, aby som mohol ukázať stôl a hlasovanie
permission-add-reactions = **{ permission-name-add-reactions }**, aby som k hlasovaniu pripojil emoji
permission-read-message-history = **{ permission-name-read-message-history }**, aby som tie emoji mohol pridať a po výpadku dobehol, čo mi ušlo
permission-manage-messages = **{ permission-name-manage-messages }**, aby som upratoval zmenené hlasy a mazal správy a reakcie mŕtvych

## Answers

done = Hotovo.
left-lobby = Pri stole už nesedíš.
left-game = V hre už nie si. Čo vieš, nechaj si, prosím, pre seba.
stopped = Hra je ukončená.
who-about = Kto kde sedí a ako sa teraz volá na Discorde:
panel-onlooker = V tejto hre nehráš, ale pokojne sa pozeraj.
vote-waiting = Tvoju voľbu mám, o chvíľu sa ukáže.

## Notices

choose-again = Počas môjho výpadku od teba pribudlo niekoľko reakcií a ja neviem, ktorá bola posledná. Vyber, prosím, ešte raz: pridaj reakciu znova alebo použi tlačidlo **Moja rola**.
dead-keep-quiet = V kanáli { $channel } už nehráš a aj reakcia je našepkávanie. Až do konca hry sa, prosím, len mlčky pozeraj.
table-back = Už sem zase môžem písať.
table-channel-lost = Hra v kanáli { $channel } sa skončila, lebo sa doň už nedostanem. Môžeš sa pridať k inej.
seat-left-ballot = Už nie si v hre, takže sa ťa toto hlasovanie netýka.
table-fault = Niečo sa u mňa pokazilo a táto hra nemôže pokračovať. Prepáčte. Všetci sa môžete pridať k inej.

## Refusals

refused-lobby-closed = Tento stôl je už zavretý.
refused-already-seated = Pri tomto stole už sedíš.
refused-table-full = Stôl je plný, zmestí sa k nemu { $limit } hráčov.
refused-not-seated = Pri tomto stole nesedíš.
refused-no-computer = Pri stole nesedí žiadny bot.
refused-too-few = Najmenší počet hráčov je { $minimum }, treba ešte { $missing }. Počkaj na ďalších alebo pridaj botov.
refused-game-over = Táto hra sa už skončila. Ďalšiu založíš príkazom `/{ $game } new` (po česky `nová`).
refused-not-playing = Hra teraz nebeží.
refused-ballot-closed = Toto hlasovanie sa už skončilo alebo v ňom nemáš hlas, takže sa tvoja voľba neráta.
refused-not-an-option = Táto možnosť v hlasovaní nie je.
refused-channel-taken = V tomto kanáli sa už hrá. Ďalšiu hru založ v inom kanáli alebo vo vlákne.
refused-channel-has = V tomto kanáli už je hra **{ $title }**. Ukáže ju príkaz `/{ $other } status` (po česky `stav`) a ukončí `/{ $other } stop` (po česky `ukončit`). Ďalšiu hru založ v inom kanáli alebo vo vlákne.
refused-other-game = V kanáli { $channel } je hra **{ $title }** a jej príkazy sa začínajú na `/{ $other }`. Ukončíš ju príkazom `/{ $other } stop` (po česky `ukončit`), odídeš z nej príkazom `/{ $other } leave` (po česky `odejít`).
refused-too-many-tables = Viac hier naraz už nezvládnem. Skús to, prosím, o pár minút.
refused-busy-elsewhere = Už hráš v kanáli { $channel }. Odísť odtiaľ môžeš príkazom `/{ $game } leave` (po česky `odejít`).
refused-storage = Teraz nemôžem nič uložiť, takže sa nič nezmenilo. Hry zatiaľ stoja. Skús to, prosím, o chvíľu.
refused-fault = Niečo sa u mňa pokazilo. Skús to, prosím, znova.
refused-not-in-a-server = Hrá sa na serveri. Napíš `/{ $game } new` (po česky `nová`) do niektorého z jeho kanálov.
refused-not-invited = Tento server má moje príkazy, ale ja na ňom nie som, takže tu hru viesť nemôžem. Správca servera ma môže [pozvať]({ $link }).
refused-permissions =
    Tu hru viesť nemôžem. Popros správcu servera, nech mi v tomto kanáli dá tieto oprávnenia:
    { $list }
refused-too-many-lobbies = Jeden človek môže za minútu založiť najviac { $limit } hier. Chvíľu, prosím, počkaj.
refused-lobby-not-sent = Hru sa mi tu nepodarilo vyhlásiť. Ak je toto súkromné vlákno, označ ma v ňom a skús to znova.
refused-host-only = To môže len vedúci 👑 alebo správca servera.
refused-no-table = V tomto kanáli sa nehrá. Hru založíš príkazom `/{ $game } new` (po česky `nová`).
refused-too-fast = To je na mňa prirýchle. Počkaj, prosím, pár sekúnd.
refused-no-seat = Teraz nesedíš pri žiadnom stole. Ak nejakú hru len sleduješ, napíš tento príkaz v jej kanáli.

## Lengths of time

duration-seconds =
    { $count } { $count ->
        [one] sekunda
        [few] sekundy
       *[other] sekúnd
    }
duration-minutes =
    { $count } { $count ->
        [one] minúta
        [few] minúty
       *[other] minút
    }
duration-hours =
    { $count } { $count ->
        [one] hodina
        [few] hodiny
       *[other] hodín
    }
duration-days =
    { $count } { $count ->
        [one] deň
        [few] dni
       *[other] dní
    }

## Hosts, substitutes and rematches

table-host = 👑 Hru vedie { $name }.
table-replaced = V kanáli { $channel } chýbal tvoj hlas, a tak tvoje miesto prevzal náhradník. Čo vieš, nechaj si, prosím, pre seba.
cannot-undo = Nesmiem zrušiť stlmenie alebo zákaz písania, ktorý som sám zaviedol. Zruším ho, len čo mi správca servera dá oprávnenia { permission-name-manage-roles } a { permission-name-mute-members }.
refused-may-not-close-channel = Zatváranie kanála na noc môže zapnúť len ten, kto ho smie spravovať, ak to nie je predvolené nastavenie servera.
substitute-seated = Miesto je tvoje. Svoju rolu aj všetko, čo k nej patrí, nájdeš pod tlačidlom **Moja rola**.
refused-knows-secrets = Jednu rolu z tejto hry už poznáš, takže iné miesto prevziať nemôžeš.
refused-too-often = To sa už opakovalo priveľa ráz. Počkaj, prosím, na ďalší ťah.
button-rematch = Odveta
evening =
    Skóre večera po { $games ->
        [one] prvej hre
        [few] { $games } hrách
       *[other] { $games } hrách
    }
evening-wins = Výhry: { $wins }

## Writing to the bot

refused-chat-no-game = Ahoj! Vediem hry Mafiáni a Ostrov 70. Založíš ich v kanáli na serveri príkazom `/mafiani new` (po česky `nová`) alebo `/ostrov new` (po česky `nová`). Za tri minúty ťa hru naučí `/mafiani tutorial` (po česky `výuka`).
refused-chat-lobby = Hra v kanáli { $channel } sa ešte nezačala. Keď sa začne, príde ti sem rola.
refused-chat-too-long = Toto som nedoručil: správa môže mať najviac { $limit } znakov.
refused-chat-too-fast = Toto som nedoručil: stihnem najviac { $lines } správ za { $seconds } sekúnd.
refused-chat-text-only = Doručujem len text. Obrázky, nálepky ani súbory nie.
refused-chat-alone = Zatiaľ to nemám komu doručiť.
dead-keep-silent = V kanáli { $channel } už nehráš. Až do konca hry tam, prosím, nič nepíš.
night-keep-silent = V kanáli { $channel } je noc. Až do rána tam, prosím, nič nepíš.

## Settings

command-settings = settings
command-settings-about = Predvolené nastavenia nových hier na tomto serveri (správca servera)
button-settings = Nastavenia
button-reset = Obnoviť predvolené
settings-lobby = Nastavenia tejto hry
settings-lobby-about = Každá zmena platí hneď a pri stole ju všetci uvidia.
settings-server = Predvolené nastavenia servera
settings-server-about = S týmto sa začína každá nová hra. Vedúci si to potom môže zmeniť.
settings-classic = Všetko je ako v klasickej hre.
differences = Oproti klasickej hre
menu-language = Jazyk
language-auto = Podľa jazyka vedúceho
menu-voice = Hlasový kanál hry: žiadny
voice-linked = V kanáli { $channel } stlmím mŕtvych a v noci všetkých hráčov
refused-settings-clash = Dve z tých volieb sa navzájom vylučujú, a tak sa nič nezmenilo.
refused-manager-only = Predvolené nastavenia môže meniť len správca servera. Na jednu hru má vedúci pri stole tlačidlo **Nastavenia**.

## Looking after the server

command-doctor = doctor
command-doctor-about = Ukáže, ktoré oprávnenia botovi v tomto kanáli chýbajú
command-repair = repair
command-repair-about = Zruší stlmenia a zákazy písania, ktoré po hre zostali
doctor-title = Oprávnenia v tomto kanáli
doctor-fine = Mám všetko, čo hra potrebuje.
doctor-required = Bez týchto oprávnení sa tu hrať nedá:
doctor-thread = Vo vlákne sa nedá zakázať písanie jednotlivcom, a tak tu správy mŕtvych mažem.
permission-connect = **{ permission-name-connect }**, aby som mohol čítať chat hlasového kanála
permission-manage-roles = **{ permission-name-manage-roles }**, v kanáli Spravovať oprávnenia (Manage Permissions), aby som mŕtvym zakázal písať a na noc zavrel kanál
permission-mute-members = **{ permission-name-mute-members }**, aby som v prepojenom hlasovom kanáli stlmil mŕtvych a v noci všetkých hráčov
repair-nothing = Niet čo vracať. Čo potrebuje rozohraná hra, zostane až do jej konca.
repair-undone = Vrátené zmeny: { $count }.
repair-out-of-voice = Stlmenia, ktoré zruším, len čo sa dotyční pripoja do hlasového kanála: { $count }.
repair-refused = Zmeny, ktoré vrátiť nesmiem: { $count }. Daj mi oprávnenia { permission-name-manage-roles } a { permission-name-mute-members } a skús to znova.

## Presets

setting-preset = Predvoľba: vlastné pravidlá
preset-own = Uložené na tomto serveri
preset-name = Názov predvoľby
button-save-preset = Uložiť ako predvoľbu
button-delete-preset = Vymazať túto predvoľbu
preset-exists = Predvoľbu „{ $name }“ už server má, a to s inými pravidlami. Mám ich nahradiť týmito?
button-replace-preset = Nahradiť
button-rename-preset = Zvoliť iný názov
button-keep-preset = Zrušiť
refused-preset-gone = Tú predvoľbu medzitým niekto vymazal. Ulož, prosím, pravidlá znova.
refused-preset-twin = Presne tieto pravidlá už má predvoľba „{ $name }“.
refused-preset-name = Predvoľba potrebuje názov dlhý 1 až { $limit } znakov.
refused-too-many-presets = Server môže mať najviac { $limit } predvolieb. Niektorú vymaž alebo použi už existujúci názov.
