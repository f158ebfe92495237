## Spuštění

button-rehearse = Vyzkoušet
rehearsal-title = Zkouška
rehearsal-offer = Tlačítkem **Vyzkoušet** naostro prověřím všechno, co hra potřebuje. Pošlu pár zkušebních zpráv, napíšu ti soukromě, na okamžik tě umlčím a pak po sobě uklidím. Chceš-li vyzkoušet i ztlumení a zvuk, připoj se nejdřív do hlasového kanálu.
rehearsal-running = Do 30 sekund se tu objeví výsledek. Pokud ne, přerušil mě restart: uklidím po sobě sám a zkoušku můžeš spustit znovu.
rehearsal-manager-only = Zkoušku může spustit jen správce serveru.
rehearsal-no-server = Tento server teď nevidím. Zkus `/mafiani kontrola` za chvíli znovu.
rehearsal-game-on = Tady se právě hraje a zkouška by hru rušila. Zkus to po hře nebo v jiném kanálu.
rehearsal-under-way = Na tomto serveru už jedna zkouška běží. Skončí do 30 sekund.
rehearsal-too-many = Na jednom serveru zvládnu nejvýš { $limit } zkoušek za { $minutes } minut. Zkus to prosím za chvíli.

## Co zkouška ukazuje

rehearsal-message = 🎭 Tohle je jen zkouška. Za okamžik zmizí.
rehearsal-button = Zkušební tlačítko
rehearsal-menu = Zkušební nabídka
button-rehearsal-form = Zkusit formulář
rehearsal-form-label = Napiš cokoli a odešli

## Kroky

rehearsal-verdict =
    { $failed ->
        [0] Výsledek: nic neselhalo.
        [one] Výsledek: selhal 1 krok.
        [few] Výsledek: selhaly { $failed } kroky.
       *[other] Výsledek: selhalo { $failed } kroků.
    }
rehearsal-step-send = Poslat zprávu
rehearsal-step-edit = Upravit ji
rehearsal-step-menus = Ukázat všechny druhy nabídek
rehearsal-step-react = Přidat reakci
rehearsal-step-read-reactions = Přečíst reakce
rehearsal-step-remove-reaction = Odebrat reakce
rehearsal-step-file = Přiložit soubory
rehearsal-step-thread = Psát do nového vlákna
rehearsal-step-delete = Smazat svou zprávu
rehearsal-step-dm = Napsat ti soukromě
rehearsal-step-overwrite = Zakázat ti psaní
rehearsal-step-mute = Ztlumit tě
rehearsal-step-undo = Uklidit po sobě
rehearsal-step-form = Otevřít formulář
rehearsal-form-untried = stiskni tlačítko dole.
rehearsal-form-failed = Discord ho nepřijal. Zkus to znovu, a když to nepomůže, nahlas chybu.

rehearsal-skipped-no-message = vynecháno, chybí zkušební zpráva.
rehearsal-skipped-no-reaction = vynecháno, chybí reakce.
rehearsal-skipped-no-threads = vynecháno, tady vlákno založit nejde.
rehearsal-skipped-no-overwrites = vynecháno, ve vlákně to nejde.
rehearsal-skipped-not-in-voice = vynecháno, nejsi v hlasovém kanálu.
rehearsal-skipped-playing = vynecháno, jsi v rozehrané hře.
rehearsal-skipped-voice-game = vynecháno, ztlumení teď používá hra na tomto serveru.
rehearsal-skipped-member-already = vynecháno, zákaz už máš.
rehearsal-skipped-mute-already = vynecháno, ztlumení už máš.
rehearsal-skipped-game-began = vynecháno, začala tu hra.
rehearsal-skipped-no-time = vynecháno, došel čas.

## Příčiny a náprava

rehearsal-cure-permissions = Dej mi v tomto kanálu oprávnění { $permissions } (Upravit kanál → Oprávnění; u vlákna v jeho kanálu).
rehearsal-cure-voice-permissions = V hlasovém kanálu, kde právě jsi, mi dej oprávnění { $permissions }.
rehearsal-cure-not-allowed = Podle Discordu nemám přístup, i když moje oprávnění vypadají v pořádku. Jestli je tohle soukromé vlákno, zmiň mě v něm. Jinak zkontroluj, co má moje role v tomto kanálu povoleno.
rehearsal-cure-timed-out = Moderátor mi dal pauzu (timeout). Zruš ji.
rehearsal-cure-dms-closed = Soukromé zprávy ode mě nepřijímáš. V **Nastavení soukromí** tohoto serveru zapni **Přímé zprávy**, a jestli mě blokuješ, odblokuj mě. Každý hráč si to nastavuje sám.
rehearsal-cure-dms-stopped = Discord mi omezil nové soukromé zprávy. Zkus to za deset minut. Když to nepomůže, můj provozovatel najde důvod v logu.
rehearsal-cure-gone = Zkušební zprávu nebo její kanál mezitím někdo smazal. Jestli moje zprávy maže jiný bot, dej mi u něj výjimku.
rehearsal-cure-left-voice = Už nejsi v hlasovém kanálu. Připoj se znovu: pokud ti ztlumení zůstalo, hned ho zruším.
rehearsal-cure-no-effect = Discord požadavek přijal, ale výsledek chybí. Zkontroluj, jestli moje zprávy nebo reakce neodstraňuje jiný bot, a jinak nahlas chybu.
rehearsal-cure-storage = Nemůžu zapisovat do databáze, a co si nepoznamenám, to neměním. Můj provozovatel najde důvod v logu.
rehearsal-cure-rate-limited = Discord mě přibrzdil na déle, než může zkouška čekat. Zkus to za pár minut.
rehearsal-cure-no-answer = Discord selhal nebo neodpověděl včas. Zkus to znovu. Když to nepomůže, podívej se na discordstatus.com a ověř, že počítač, na kterém běžím, není přetížený a má dobré připojení.
rehearsal-cure-undo = Některé změny ještě nejsou vrácené. Mám je poznamenané a vrátím je, jakmile to půjde, i po restartu. Příkaz `/mafiani opravit` to zkusí hned.

## Limity

rehearsal-limits = **Limity** od Discordu (a s jakými počítám)
rehearsal-rate = { $calls } za { $seconds } s
rehearsal-limit-send = Posílání
rehearsal-limit-edit = Úpravy
rehearsal-limit-react = Reakce
rehearsal-limit-read = Čtení reakcí
rehearsal-limit-delete = Mazání
rehearsal-limit-overwrite = Zákazy psaní
rehearsal-limit-mute = Ztlumení
rehearsal-limit-all = Všechna volání
rehearsal-turned-away = Výzvy ke zpomalení (429): { $count }×

rehearsal-thread-stays = Prázdné zkušební vlákno jsem zavřel. Na smazání bych musel mít oprávnění Spravovat vlákna, které hra nepotřebuje.
rehearsal-footer = Mafiáni { $bot }, discord.py { $library }, typ kanálu { $place }. Tento text můžeš vložit do hlášení chyby: není v něm žádný token, ID ani jméno.

## Speaking in voice

doctor-cannot-speak = Dokud mi správce serveru nedá oprávnění { $permissions }, nemůžu v hlasovém kanálu vyprávět nahlas.
rehearsal-step-speak = Přehrát šifrovaný zvuk v hovoru
rehearsal-skipped-speech-off = vynecháno, můj provozovatel řeč vypnul.
rehearsal-skipped-speech-not-installed = vynecháno, můj provozovatel nenainstaloval doplněk `voice`.
rehearsal-skipped-speech-busy = vynecháno, na tomto serveru právě vyprávím hru.
rehearsal-cure-voice-full = Tvůj hlasový kanál je plný. Zvyš jeho limit uživatelů o jedna, potřebuji taky místo.
rehearsal-cure-voice-unanswered = Discord mě do tvého hlasového kanálu včas nepustil, ačkoli oprávnění vypadají v pořádku. Zkus to znovu nebo v jiném kanálu.
rehearsal-cure-voice-no-udp = Do hlasového kanálu jsem se dostal, ale jeho server neodpovídá. Můj provozovatel musí mému počítači povolit odesílat **UDP** a přijímat odpovědi.
rehearsal-cure-voice-no-encryption = Koncové šifrování hovoru (**DAVE**) se nespustilo, takže by mě nikdo neslyšel. Můj provozovatel by měl nainstalovat verzi knihovny `davey`, kterou uvádí `constraints.txt`.
rehearsal-cure-voice-muted = Moderátor mě **ztlumil na serveru**, takže by mě nikdo neslyšel. Zrušit to může v mé nabídce, když jsem v hlasovém kanálu, třeba během hry.
rehearsal-cure-voice-closed = Spojení s hlasovým serverem se přerušilo. Zkus to znovu, a když to nepomůže, podívej se na discordstatus.com a ověř, jestli ho neblokuje firewall mého provozovatele.
rehearsal-step-may-pin = Mít právo připínat (nezkouším)
rehearsal-step-may-plan = Mít právo vytvářet události (nezkouším)
