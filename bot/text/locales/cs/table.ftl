### What is said at the table of any game.
### Discord gives no gender and names cannot be declined: keep names in the nominative, and verbs ungendered.

## Commands

command-new = nová
command-new-about = Založí v tomto kanálu novou hru
command-help = nápověda
command-help-about = Pravidla v kostce
command-status = stav
command-status-about = Ukáže, jak to ve hře vypadá
command-leave = odejít
command-leave-about = Odejdeš od stolu
command-stop = ukončit
command-stop-about = Ukončí hru v tomto kanálu (hostitel nebo správce serveru)

## Buttons

button-join = Přidat se
button-leave = Odejít
button-start = Začít hru
button-help = Pravidla
button-add-computer = Přidat počítač
button-remove-computer = Odebrat počítač
button-without-dms = Hrát bez soukromých zpráv
button-panel = Moje role
button-refresh = Obnovit
button-withdraw = Vzít hlas zpět

## The lobby

lobby-players = U stolu: { $count }
lobby-missing =
    { $count ->
        [one] Chybí ještě jeden hráč.
        [few] Chybějí ještě { $count } hráči.
       *[other] Chybí ještě { $count } hráčů.
    } Hostitel 👑 může přidat počítače.
lobby-expires = ⏳ Hru spouští hostitel 👑. Jinak se stůl zavře { $time }.
lobby-consent = Kdo se přidá, souhlasí se soukromými zprávami od bota.
lobby-opened = Stůl je připravený. Až se všichni přidají, stiskni **Začít hru**.
lobby-over =
    { $reason ->
        [started] Hra začala.
        [expired] Hru nikdo včas nespustil, a tak se stůl zavřel. Další založíš příkazem `/{ $game } nová`.
        [abandoned] Všichni odešli, a tak se stůl zavřel. Další hru založíš příkazem `/{ $game } nová`.
       *[other] Tenhle stůl je zavřený. Další hru založíš příkazem `/{ $game } nová`.
    }
status-lobby =
    Hra ještě nezačala. [U stolu]({ $link }) zatím sedí { $count ->
        [one] jeden hráč
        [few] { $count } hráči
       *[other] { $count } hráčů
    }.

## Direct messages

dms-test = Soukromé zprávy fungují. Až hra v kanálu { $channel } začne, přijde ti sem role i všechny tajné tahy.
dms-closed = **Nemůžu ti poslat soukromou zprávu.** Povolíš to takhle:
    1. Klepni na název serveru a otevři jeho nabídku.
    2. Vyber **Nastavení soukromí** a zapni **Přímé zprávy**. V telefonu je přepínač přímo v nabídce.
    3. Jestli mě blokuješ, odblokuj mě.
dms-unknown = **Soukromé zprávy teď nemůžu vyzkoušet.** Za pár minut by to mělo jít.
dms-join-again = Potom znovu stiskni **Přidat se**. Hrát se dá i bez soukromých zpráv: všechno najdeš pod tlačítkem **Moje role**, jen ho musíš každou noc otevřít.
dms-host-stays = Místo u stolu ti zůstává. Bez soukromých zpráv najdeš všechno pod tlačítkem **Moje role**, jen ho musíš každou noc otevřít.

## Permissions

permissions-optional = Hrát se dá i takhle, ale s těmito oprávněními by to šlo lépe:
permission-view-channel = **Zobrazit kanál**, abych viděl hlasy
permission-send-messages = **Posílat zprávy**, abych mohl hru vyprávět
permission-send-messages-in-threads = **Posílat zprávy ve vláknech**, abych mohl vyprávět hru ve vlákně
permission-embed-links = **Vkládat odkazy**, abych mohl ukázat stůl a hlasování
permission-add-reactions = **Přidávat reakce**, abych k hlasování připojil emoji
permission-read-message-history = **Číst historii zpráv**, abych ta emoji mohl přidat a po výpadku dohnal, co mi uteklo
permission-manage-messages = **Spravovat zprávy**, abych uklízel změněné hlasy a nápovědy od mrtvých

## Answers

done = Hotovo.
left-lobby = U stolu už nesedíš.
left-game = Ve hře už nejsi. Co víš, si prosím nech pro sebe.
stopped = Hra je ukončená.
panel-onlooker = V téhle hře nehraješ, ale klidně se dívej.
vote-waiting = Tvou volbu mám, za chvilku se ukáže.

## Notices

choose-again = Během mého výpadku od tebe přibylo několik reakcí a já nepoznám, která byla poslední. Vyber prosím ještě jednou: přidej reakci znovu, nebo použij tlačítko **Moje role**.
dead-keep-quiet = V kanálu { $channel } už nehraješ a i reakce je nápověda. Až do konce hry se prosím jen mlčky dívej.
table-cut-off = Nemůžu psát do kanálu { $channel }, a tak hra stojí. Požádej správce serveru, ať mi vrátí oprávnění. Počkám půl hodiny.
table-back = Už sem zase můžu psát.
table-channel-lost = Hra v kanálu { $channel } skončila, protože se do něj už nedostanu. Můžeš se přidat k jiné.
table-fault = Něco se u mě pokazilo a tahle hra nemůže pokračovat. Omlouvám se. Všichni se můžete přidat k jiné.

## Refusals

refused-lobby-closed = K tomuhle stolu se už přisednout ani nic měnit nedá.
refused-already-seated = U tohohle stolu už sedíš.
refused-table-full = Stůl je plný, vejde se k němu { $limit } hráčů.
refused-not-seated = U tohohle stolu nesedíš.
refused-no-computer = U stolu žádný počítač nesedí.
refused-too-few = Nejmenší počet hráčů je { $minimum }, chybí ještě { $missing }. Počkej na další, nebo přidej počítače.
refused-game-over = Tahle hra už skončila. Další založíš příkazem `/{ $game } nová`.
refused-not-playing = Hra teď neběží.
refused-ballot-closed = Tohle hlasování už skončilo, takže se tvá volba nepočítá.
refused-not-an-option = Tahle možnost v hlasování není.
refused-channel-taken = V tomhle kanálu se už hraje, viz `/{ $game } stav`. Další hru založ v jiném kanálu nebo ve vlákně.
refused-too-many-tables = Víc her najednou už nezvládnu. Zkus to prosím za pár minut.
refused-busy-elsewhere = Už hraješ v kanálu { $channel }. Odejít odtamtud můžeš příkazem `/{ $game } odejít`.
refused-storage = Teď nemůžu nic uložit, takže se nic nezměnilo. Hry zatím stojí. Zkus to prosím za chvíli.
refused-fault = Něco se u mě pokazilo. Zkus to prosím znovu.
refused-not-in-a-server = Hraje se na serveru. Napiš `/{ $game } nová` do některého z jeho kanálů.
refused-permissions =
    Tady hru vést nemůžu. Požádej správce serveru, ať mi v tomto kanálu dá tato oprávnění:
    { $list }
refused-too-many-lobbies = Jeden člověk může za minutu založit nejvýš { $limit } her. Chvilku prosím počkej.
refused-lobby-not-sent = Hru se mi tady nepodařilo vyhlásit. Jestli je tohle soukromé vlákno, zmiň mě v něm a zkus to znovu.
refused-host-only = To může jen hostitel 👑 nebo správce serveru.
refused-no-table = V tomhle kanálu se nehraje. Hru založíš příkazem `/{ $game } nová`.
refused-too-fast = To je na mě moc rychle. Počkej prosím pár sekund.

## Lengths of time

duration-seconds = { $count } { $count ->
        [one] sekunda
        [few] sekundy
       *[other] sekund
    }
duration-minutes = { $count } { $count ->
        [one] minuta
        [few] minuty
       *[other] minut
    }
duration-hours = { $count } { $count ->
        [one] hodina
        [few] hodiny
       *[other] hodin
    }
duration-days = { $count } { $count ->
        [one] den
        [few] dny
       *[other] dní
    }
