### What is said at the table of any game.
### Names cannot be declined, so keep them in the nominative. A word that agrees with one selects on GENDER().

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
command-stop-about = Zavře stůl nebo ukončí hru v tomto kanálu, případně to navrhne ostatním

## Buttons

button-join = Přidat se
button-leave = Odejít
button-start = Začít hru
button-help = Pravidla
button-add-computer = Přidat bota
button-remove-computer = Odebrat bota
button-without-dms = Hrát bez soukromých zpráv
button-who = Kdo je kdo
button-more = Další
button-refresh = Obnovit
button-withdraw = Vzít hlas zpět

## The lobby

lobby-players = U stolu: { $count }
list-more =
    { $count ->
        [few] a další { $count }
       *[other] a dalších { $count }
    }
lobby-missing =
    { $count ->
        [one] Chybí ještě jeden hráč.
        [few] Chybějí ještě { $count } hráči.
       *[other] Chybí ještě { $count } hráčů.
    } Vedoucí 👑 může přidat boty.
lobby-expires = ⏳ Hru spustí vedoucí 👑 nebo většina. Když se nebude nic dít, stůl se zavře { $time }.
lobby-consent = Kdo se přidá, souhlasí, že mu budu psát soukromé zprávy.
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

dms-test = Soukromé zprávy fungují. Sem ti přijde role i všechny tajné tahy ze hry v kanálu { $channel }.
dms-closed = **Nemůžu ti poslat soukromou zprávu.** Povolíš to takhle:
    1. Klepni na název serveru a otevři jeho nabídku.
    2. Vyber **Nastavení soukromí** a zapni **Přímé zprávy**. V telefonu je přepínač přímo v nabídce.
    3. Jestli mě blokuješ, odblokuj mě.
dms-unknown = **Soukromé zprávy teď nemůžu vyzkoušet.** Za pár minut by to mělo jít.
dms-join-again = Potom stiskni stejné tlačítko znovu. Hrát se dá i bez soukromých zpráv: všechno najdeš pod tlačítkem **Moje role** a každou noc klepneš na **Tvůj tah**.
dms-host-stays = Místo u stolu ti zůstává. Bez soukromých zpráv najdeš všechno pod tlačítkem **Moje role** a každou noc klepneš na **Tvůj tah**.

## Permissions

permissions-optional = Hrát se dá i takhle, ale s těmito oprávněními by to šlo lépe:
permission-view-channel = **Zobrazit kanál**, abych viděl hlasy
permission-send-messages = **Posílat zprávy**, abych mohl hru vyprávět
permission-send-messages-in-threads = **Posílat zprávy ve vláknech**, abych mohl ve vlákně vést hru nebo vyprávět její příběh
permission-create-public-threads = **Vytvářet veřejná vlákna**, aby měl příběh hry vlastní vlákno
permission-attach-files = **Přikládat soubory**, abych mohl přidat obrázek a záznam hry
permission-embed-links = **Vkládat odkazy**, abych mohl ukázat stůl a hlasování
permission-add-reactions = **Přidávat reakce**, abych k hlasování připojil emoji
permission-read-message-history = **Číst historii zpráv**, abych ta emoji mohl přidat a po výpadku dohnal, co mi uteklo
permission-manage-messages = **Spravovat zprávy**, abych uklízel změněné hlasy a mazal zprávy a reakce mrtvých

## Answers

done = Hotovo.
left-lobby = U stolu už nesedíš.
left-game = Ve hře už nejsi. Co víš, si prosím nech pro sebe.
stopped = Hra je ukončená.
who-about = Kdo kde sedí a jak se teď jmenuje na Discordu:
panel-onlooker = V téhle hře nehraješ, ale klidně se dívej.
vote-waiting = Tvou volbu mám, za chvilku se ukáže.

## Notices

choose-again = Během mého výpadku od tebe přibylo několik reakcí a já nepoznám, která byla poslední. Vyber prosím ještě jednou: přidej reakci znovu, nebo použij tlačítko **Moje role**.
dead-keep-quiet = V kanálu { $channel } už nehraješ a i reakce je nápověda. Až do konce hry se prosím jen mlčky dívej.
table-back = Už sem zase můžu psát.
table-channel-lost = Hra v kanálu { $channel } skončila, protože se do něj už nedostanu. Můžeš se přidat k jiné.
seat-left-ballot = Už nejsi ve hře, takže se tě tohle hlasování netýká.
table-fault = Něco se u mě pokazilo a tahle hra nemůže pokračovat. Omlouvám se. Všichni se můžete přidat k jiné.

## Refusals

refused-lobby-closed = Tenhle stůl už je zavřený.
refused-already-seated = U tohohle stolu už sedíš.
refused-table-full = Stůl je plný, vejde se k němu { $limit } hráčů.
refused-not-seated = U tohohle stolu nesedíš.
refused-no-computer = U stolu žádný bot nesedí.
refused-too-few = Nejmenší počet hráčů je { $minimum }, chybí ještě { $missing }. Počkej na další, nebo přidej boty.
refused-game-over = Tahle hra už skončila. Další založíš příkazem `/{ $game } nová`.
refused-not-playing = Hra teď neběží.
refused-ballot-closed = Tohle hlasování už skončilo, nebo v něm nemáš hlas, takže se tvá volba nepočítá.
refused-not-an-option = Tahle možnost v hlasování není.
refused-channel-taken = V tomhle kanálu se už hraje. Další hru založ v jiném kanálu nebo ve vlákně.
refused-channel-has = V tomhle kanálu už je hra **{ $title }**. Ukáže ji příkaz `/{ $other } stav` a ukončí `/{ $other } ukončit`. Další hru založ v jiném kanálu nebo ve vlákně.
refused-other-game = V kanálu { $channel } je hra **{ $title }** a její příkazy začínají `/{ $other }`. Ukončíš ji příkazem `/{ $other } ukončit`, odejdeš z ní příkazem `/{ $other } odejít`.
refused-too-many-tables = Víc her najednou už nezvládnu. Zkus to prosím za pár minut.
refused-busy-elsewhere = Už hraješ v kanálu { $channel }. Odejít odtamtud můžeš příkazem `/{ $game } odejít`.
refused-storage = Teď nemůžu nic uložit, takže se nic nezměnilo. Hry zatím stojí. Zkus to prosím za chvíli.
refused-fault = Něco se u mě pokazilo. Zkus to prosím znovu.
refused-not-in-a-server = Hraje se na serveru. Napiš `/{ $game } nová` do některého z jeho kanálů.
refused-not-invited = Tenhle server má moje příkazy, ale já na něm nejsem, takže tu hru vést nemůžu. Správce serveru mě může [pozvat]({ $link }).
refused-permissions =
    Tady hru vést nemůžu. Požádej správce serveru, ať mi v tomto kanálu dá tato oprávnění:
    { $list }
refused-too-many-lobbies = Jeden člověk může za minutu založit nejvýš { $limit } her. Chvilku prosím počkej.
refused-lobby-not-sent = Hru se mi tady nepodařilo vyhlásit. Jestli je tohle soukromé vlákno, zmiň mě v něm a zkus to znovu.
refused-host-only = To může jen vedoucí 👑 nebo správce serveru.
refused-no-table = V tomhle kanálu se nehraje. Hru založíš příkazem `/{ $game } nová`.
refused-too-fast = To je na mě moc rychlé. Počkej prosím pár sekund.
refused-no-seat = Teď u žádného stolu nesedíš. Pokud nějakou hru jen sleduješ, napiš tenhle příkaz v jejím kanálu.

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

## Hosts, substitutes and rematches

table-host = 👑 Hru vede { $name }.
table-replaced = V kanálu { $channel } chyběl tvůj hlas, a tak tvé místo převzal náhradník. Co víš, si prosím nech pro sebe.
cannot-undo = Nesmím zrušit ztlumení nebo zákaz psaní, který jsem sám zavedl. Jakmile mi správce serveru dá oprávnění Spravovat role a Ztlumit členy, zruším ho.
refused-may-not-close-channel = Zavírání kanálu na noc může zapnout jen ten, kdo ho smí spravovat, pokud to není výchozí nastavení serveru.
substitute-seated = Místo je tvoje. Svou roli i všechno, co k ní patří, najdeš pod tlačítkem **Moje role**.
refused-knows-secrets = Jednu roli z téhle hry už znáš, takže jiné místo převzít nemůžeš.
refused-too-often = To už se opakovalo mockrát. Počkej prosím na další tah.
button-rematch = Odveta
evening =
    Skóre večera po { $games ->
        [one] první hře
        [few] { $games } hrách
       *[other] { $games } hrách
    }
evening-wins = Výhry: { $wins }

## Writing to the bot

refused-chat-no-game = Ahoj! Vedu hry Mafiáni a Ostrov 70. Založíš je příkazem `/mafiani nová` nebo `/ostrov nová` v kanálu na serveru. Za tři minuty tě hru naučí `/mafiani výuka`.
refused-chat-lobby = Hra v kanálu { $channel } ještě nezačala. Jakmile začne, přijde ti sem role.
refused-chat-too-long = Tohle jsem nepředal: zpráva může mít nejvýš { $limit } znaků.
refused-chat-too-fast = Tohle jsem nepředal: stihnu nejvýš { $lines } zpráv za { $seconds } sekund.
refused-chat-text-only = Předávám jen text. Obrázky, samolepky ani soubory ne.
refused-chat-alone = Zatím to nemám komu předat.
dead-keep-silent = V kanálu { $channel } už nehraješ. Až do konce hry tam prosím nic nepiš.
night-keep-silent = V kanálu { $channel } je noc. Až do rána tam prosím nic nepiš.

## Settings

command-settings = nastavení
command-settings-about = Výchozí nastavení nových her na tomto serveru (správce serveru)
button-settings = Nastavení
button-reset = Vrátit výchozí
settings-lobby = Nastavení této hry
settings-lobby-about = Každá změna platí hned a u stolu ji všichni uvidí.
settings-server = Výchozí nastavení serveru
settings-server-about = S tímhle začíná každá nová hra. Vedoucí si to pak může změnit.
settings-classic = Všechno je jako v klasické hře.
differences = Oproti klasické hře
menu-language = Jazyk
language-auto = Podle jazyka vedoucího
menu-voice = Hlasový kanál hry: žádný
voice-linked = V kanálu { $channel } ztlumím mrtvé a v noci všechny hráče
refused-settings-clash = Dvě z těch voleb se navzájem vylučují, a tak se nic nezměnilo.
refused-manager-only = Výchozí nastavení může měnit jen správce serveru. Pro jednu hru má vedoucí u stolu tlačítko **Nastavení**.

## Looking after the server

command-doctor = kontrola
command-doctor-about = Ukáže, která oprávnění botovi v tomto kanálu chybějí
command-repair = opravit
command-repair-about = Zruší ztlumení a zákazy psaní, které po hře zůstaly
doctor-title = Oprávnění v tomto kanálu
doctor-fine = Mám všechno, co hra potřebuje.
doctor-required = Bez těchto oprávnění se tu hrát nedá:
doctor-thread = Ve vlákně nejde zakázat psaní jednotlivým lidem, a tak tu zprávy mrtvých mažu.
permission-connect = **Připojit se**, abych mohl číst chat hlasového kanálu
permission-manage-roles = **Spravovat role** (v kanálu Spravovat oprávnění), abych mrtvým zakázal psát a na noc zavřel kanál
permission-mute-members = **Ztlumit členy**, abych v propojeném hlasovém kanálu ztlumil mrtvé a v noci všechny hráče
repair-nothing = Není co vracet. Co potřebuje rozehraná hra, zůstane až do jejího konce.
repair-undone = Vrácené změny: { $count }.
repair-out-of-voice = Ztlumení, která zruším, jakmile se dotyční připojí do hlasového kanálu: { $count }.
repair-refused = Změny, které vrátit nesmím: { $count }. Dej mi oprávnění Spravovat role a Ztlumit členy a zkus to znovu.

## Presets

setting-preset = Předvolba: vlastní pravidla
preset-own = Uloženo na tomto serveru
preset-name = Název předvolby
button-save-preset = Uložit jako předvolbu
button-delete-preset = Smazat tuto předvolbu
preset-exists = Předvolbu „{ $name }“ už server má, a to s jinými pravidly. Mám je nahradit těmito?
button-replace-preset = Nahradit
button-rename-preset = Zvolit jiný název
button-keep-preset = Zrušit
refused-preset-gone = Tu předvolbu mezitím někdo smazal. Ulož prosím pravidla znovu.
refused-preset-twin = Přesně tahle pravidla už má předvolba „{ $name }“.
refused-preset-name = Předvolba potřebuje název dlouhý 1 až { $limit } znaků.
refused-too-many-presets = Server může mít nejvýš { $limit } předvoleb. Některou smaž, nebo použij už existující název.
