## Permissions. A Slovak's Discord names them in English or Czech, and the Slovak is close enough to the Czech.

permission-name-view-channel = Zobraziť kanál (View Channel)
permission-name-connect = Pripojiť sa (Connect)
permission-name-speak = Hovoriť (Speak)
permission-name-send-messages = Posielať správy (Send Messages)
permission-name-send-messages-in-threads = Posielať správy vo vláknach (Send Messages in Threads)
permission-name-create-public-threads = Vytvárať verejné vlákna (Create Public Threads)
permission-name-embed-links = Vkladať odkazy (Embed Links)
permission-name-attach-files = Prikladať súbory (Attach Files)
permission-name-add-reactions = Pridávať reakcie (Add Reactions)
permission-name-read-message-history = Čítať históriu správ (Read Message History)
permission-name-manage-messages = Spravovať správy (Manage Messages)
permission-name-manage-roles = Spravovať roly (Manage Roles)
permission-name-mute-members = Stlmiť členov (Mute Members)

## The linked voice channel

mute-not-allowed = V kanáli { $channel } nemôžem nikoho stlmiť, kým mi tam správca servera nedá oprávnenie { $permissions }. Dovtedy musia hráči mlčať sami.
mute-channel-deleted = Prepojený hlasový kanál už neexistuje, takže nikoho nestlmím. V nastaveniach sa dá vybrať iný.
doctor-playable = Hrať sa tu dá.
doctor-optional = Tieto oprávnenia nie sú nevyhnutné, ale hralo by sa s nimi lepšie:

## What no permission mends

refused-bot-timed-out = Moderátor mi dal pauzu (timeout), a tak sa na tomto serveri hrať nedá. Popros moderátora, nech mi ju zruší.
refused-thread-locked = Toto vlákno je zamknuté, takže by v ňom nikto nemohol hlasovať. Popros moderátora, nech ho odomkne, alebo hrajte inde.

## When the dead cannot be silenced

two-factor = Tento server vyžaduje od moderátorov **dvojfaktorové overenie (2FA)** a účet na Discorde, ktorému patrím, ho nemá. Preto nesmiem nikomu zakázať písanie ani mazať cudzie správy. Môj prevádzkovateľ si ho musí zapnúť v nastaveniach svojho účtu (User Settings → My Account).
two-factor-check = Či to pomohlo, ukáže skúška.
cannot-silence-two-factor = ⚠️ **V tomto kanáli nedokážem umlčať mŕtvych**, takže musia mlčať sami. Server vyžaduje dvojfaktorové overenie (2FA). Môj prevádzkovateľ si ho musí zapnúť vo svojom účte na Discorde.
cannot-silence-text = ⚠️ **Nemôžem tu mazať správy tých, ktorí majú mlčať**, takže mŕtvi musia mlčať sami. Príčinu zistí správca servera príkazom `/mafiani doctor` (po česky `kontrola`).
cannot-silence-voice = ⚠️ **V hlasovom kanáli nemôžem hráčov stlmiť**, takže mŕtvi musia mlčať sami a v noci aj všetci ostatní. Príčinu zistí správca servera príkazom `/mafiani doctor` (po česky `kontrola`).
cannot-undo-two-factor = Nesmiem zrušiť zákaz písania, ktorý som sám zaviedol, lebo server vyžaduje dvojfaktorové overenie (2FA). Môj prevádzkovateľ si ho musí zapnúť vo svojom účte na Discorde. Zákaz potom zruší príkaz `/mafiani repair` (po česky `opravit`).
permission-name-create-events = Vytvárať udalosti (Create Events)
permission-create-events = **{ permission-name-create-events }**, aby som mohol naplánovaný večer ukázať medzi udalosťami servera
