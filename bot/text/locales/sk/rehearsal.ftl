## Starting

button-rehearse = Vyskúšať
rehearsal-title = Skúška
rehearsal-offer = Tlačidlom **Vyskúšať** naostro preverím všetko, čo hra potrebuje. Pošlem pár skúšobných správ, napíšem ti súkromne, na okamih ťa umlčím a potom po sebe upracem. Ak chceš vyskúšať aj stlmenie a zvuk, pripoj sa najprv do hlasového kanála.
rehearsal-running = Do 30 sekúnd sa tu objaví výsledok. Ak nie, prerušil ma reštart: upracem po sebe sám a skúšku môžeš spustiť znova.
rehearsal-manager-only = Skúšku môže spustiť len správca servera.
rehearsal-no-server = Tento server teraz nevidím. Skús `/mafiani doctor` (po česky `kontrola`) o chvíľu znova.
rehearsal-game-on = Tu sa práve hrá a skúška by hru rušila. Skús to po hre alebo v inom kanáli.
rehearsal-under-way = Na tomto serveri už jedna skúška beží. Skončí sa do 30 sekúnd.
rehearsal-too-many = Na jednom serveri zvládnem najviac { $limit } skúšok za { $minutes } minút. Skús to, prosím, o chvíľu.

## What the rehearsal shows

rehearsal-message = 🎭 Toto je len skúška. O chvíľu zmizne.
rehearsal-button = Skúšobné tlačidlo
rehearsal-menu = Skúšobná ponuka
button-rehearsal-form = Skúsiť formulár
rehearsal-form-label = Napíš hocičo a odošli

## Steps

rehearsal-verdict =
    { $failed ->
        [0] Výsledok: nič nezlyhalo.
        [one] Výsledok: zlyhal 1 krok.
        [few] Výsledok: zlyhali { $failed } kroky.
       *[other] Výsledok: zlyhalo { $failed } krokov.
    }
rehearsal-step-send = Poslať správu
rehearsal-step-edit = Upraviť ju
rehearsal-step-menus = Ukázať všetky druhy ponúk
rehearsal-step-react = Pridať reakciu
rehearsal-step-read-reactions = Prečítať reakcie
rehearsal-step-remove-reaction = Odobrať reakcie
rehearsal-step-file = Priložiť súbory
rehearsal-step-thread = Písať do nového vlákna
rehearsal-step-delete = Vymazať svoju správu
rehearsal-step-dm = Napísať ti súkromne
rehearsal-step-overwrite = Zakázať ti písanie
rehearsal-step-mute = Stlmiť ťa
rehearsal-step-undo = Upratať po sebe
rehearsal-step-form = Otvoriť formulár
rehearsal-form-untried = stlač tlačidlo dole.
rehearsal-form-failed = Discord ho neprijal. Skús to znova, a ak to nepomôže, nahlás chybu.

rehearsal-skipped-no-message = vynechané, chýba skúšobná správa.
rehearsal-skipped-no-reaction = vynechané, chýba reakcia.
rehearsal-skipped-no-threads = vynechané, tu sa vlákno založiť nedá.
rehearsal-skipped-no-overwrites = vynechané, vo vlákne sa to nedá.
rehearsal-skipped-not-in-voice = vynechané, nie si v hlasovom kanáli.
rehearsal-skipped-playing = vynechané, si v rozohranej hre.
rehearsal-skipped-voice-game = vynechané, stlmenie teraz používa hra na tomto serveri.
rehearsal-skipped-member-already = vynechané, zákaz už máš.
rehearsal-skipped-mute-already = vynechané, stlmenie už máš.
rehearsal-skipped-game-began = vynechané, začala sa tu hra.
rehearsal-skipped-no-time = vynechané, vypršal čas.

## Causes and cures

rehearsal-cure-permissions = Daj mi v tomto kanáli oprávnenie { $permissions } (Upraviť kanál → Oprávnenia; pri vlákne v jeho kanáli).
rehearsal-cure-voice-permissions = V hlasovom kanáli, kde práve si, mi daj oprávnenie { $permissions }.
rehearsal-cure-not-allowed = Podľa Discordu nemám prístup, hoci moje oprávnenia vyzerajú v poriadku. Ak je toto súkromné vlákno, označ ma v ňom. Inak skontroluj, čo má moja rola v tomto kanáli povolené.
rehearsal-cure-timed-out = Moderátor mi dal pauzu (timeout). Zruš ju.
rehearsal-cure-dms-closed = Súkromné správy odo mňa neprijímaš. V **nastaveniach súkromia** (Privacy Settings) tohto servera zapni **priame správy** (Direct Messages), a ak ma blokuješ, odblokuj ma. Každý hráč si to nastavuje sám.
rehearsal-cure-dms-stopped = Discord mi obmedzil nové súkromné správy. Skús to o desať minút. Ak to nepomôže, môj prevádzkovateľ nájde dôvod v logu.
rehearsal-cure-gone = Skúšobnú správu alebo jej kanál medzitým niekto vymazal. Ak moje správy maže iný bot, daj mi uňho výnimku.
rehearsal-cure-left-voice = Už nie si v hlasovom kanáli. Pripoj sa znova: ak ti stlmenie zostalo, hneď ho zruším.
rehearsal-cure-no-effect = Discord požiadavku prijal, ale výsledok chýba. Skontroluj, či moje správy alebo reakcie neodstraňuje iný bot, a ak nie, nahlás chybu.
rehearsal-cure-storage = Nemôžem zapisovať do databázy, a čo si nepoznačím, to nemením. Môj prevádzkovateľ nájde dôvod v logu.
rehearsal-cure-rate-limited = Discord ma pribrzdil na dlhšie, než môže skúška čakať. Skús to o pár minút.
rehearsal-cure-no-answer = Discord zlyhal alebo neodpovedal včas. Skús to znova. Ak to nepomôže, pozri sa na discordstatus.com a over, či počítač, na ktorom bežím, nie je preťažený a má dobré pripojenie.
rehearsal-cure-undo = Niektoré zmeny ešte nie sú vrátené. Mám ich poznačené a vrátim ich, len čo sa bude dať, aj po reštarte. Príkaz `/mafiani repair` (po česky `opravit`) to skúsi hneď.

## Limits

rehearsal-limits = **Limity** od Discordu (a s akými počítam)
rehearsal-rate = { $calls } za { $seconds } s
rehearsal-limit-send = Posielanie
rehearsal-limit-edit = Úpravy
rehearsal-limit-react = Reakcie
rehearsal-limit-read = Čítanie reakcií
rehearsal-limit-delete = Mazanie
rehearsal-limit-overwrite = Zákazy písania
rehearsal-limit-mute = Stlmenie
rehearsal-limit-all = Všetky volania
rehearsal-turned-away = Výzvy na spomalenie (429): { $count }×

rehearsal-thread-stays = Prázdne skúšobné vlákno som zavrel. Na vymazanie by som musel mať oprávnenie Spravovať vlákna (Manage Threads), ktoré hra nepotrebuje.
rehearsal-footer = Mafiáni { $bot }, discord.py { $library }, typ kanála { $place }. Tento text môžeš vložiť do hlásenia chyby: nie je v ňom žiadny token, ID ani meno.

## Speaking in voice

doctor-cannot-speak = Kým mi správca servera nedá oprávnenie { $permissions }, nemôžem v hlasovom kanáli rozprávať nahlas.
rehearsal-step-speak = Prehrať šifrovaný zvuk v hovore
rehearsal-skipped-speech-off = vynechané, môj prevádzkovateľ reč vypol.
rehearsal-skipped-speech-not-installed = vynechané, môj prevádzkovateľ nenainštaloval doplnok `voice`.
rehearsal-skipped-speech-busy = vynechané, na tomto serveri práve robím rozprávača v hre.
rehearsal-cure-voice-full = Tvoj hlasový kanál je plný. Zvýš jeho limit používateľov (User Limit) o jedného, aj ja potrebujem miesto.
rehearsal-cure-voice-unanswered = Discord ma do tvojho hlasového kanála včas nepustil, hoci oprávnenia vyzerajú v poriadku. Skús to znova alebo v inom kanáli.
rehearsal-cure-voice-no-udp = Do hlasového kanála som sa dostal, ale jeho server neodpovedá. Môj prevádzkovateľ musí môjmu počítaču povoliť odosielať **UDP** a prijímať odpovede.
rehearsal-cure-voice-no-encryption = Koncové šifrovanie hovoru (**DAVE**) sa nespustilo, takže by ma nikto nepočul. Môj prevádzkovateľ by mal nainštalovať verziu knižnice `davey`, ktorú uvádza `constraints.txt`.
rehearsal-cure-voice-muted = Moderátor ma **stlmil na serveri** (Server Mute), takže by ma nikto nepočul. Zrušiť to môže v mojej ponuke, keď som v hlasovom kanáli, napríklad počas hry.
rehearsal-cure-voice-closed = Spojenie s hlasovým serverom sa prerušilo. Skús to znova, a ak to nepomôže, pozri sa na discordstatus.com a over, či ho neblokuje firewall môjho prevádzkovateľa.
rehearsal-step-may-pin = Mať právo pripínať (neskúšam)
rehearsal-step-may-plan = Mať právo vytvárať udalosti (neskúšam)
