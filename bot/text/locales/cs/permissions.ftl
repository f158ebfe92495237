## Oprávnění, jak se jmenují v nastavení Discordu

permission-name-view-channel = Zobrazit kanál
permission-name-connect = Připojit se
permission-name-speak = Mluvit
permission-name-send-messages = Posílat zprávy
permission-name-send-messages-in-threads = Posílat zprávy ve vláknech
permission-name-create-public-threads = Vytvářet veřejná vlákna
permission-name-embed-links = Vkládat odkazy
permission-name-attach-files = Přikládat soubory
permission-name-add-reactions = Přidávat reakce
permission-name-read-message-history = Číst historii zpráv
permission-name-manage-messages = Spravovat zprávy
permission-name-manage-roles = Spravovat role
permission-name-mute-members = Ztlumit členy

## Propojený hlasový kanál

mute-not-allowed = V kanálu { $channel } nemůžu nikoho ztlumit, dokud mi tam správce serveru nedá oprávnění { $permissions }. Do té doby musí hráči mlčet sami.
mute-channel-deleted = Propojený hlasový kanál už neexistuje, takže nikoho neztlumím. V nastavení jde vybrat jiný.
doctor-playable = Hrát se tu dá.
doctor-optional = Tato oprávnění nutná nejsou, ale hrálo by se s nimi lépe:

## Co žádné oprávnění nespraví

refused-bot-timed-out = Moderátor mi dal pauzu (timeout), a tak se na tomto serveru hrát nedá. Požádej moderátora, ať mi ji zruší.
refused-thread-locked = Tohle vlákno je zamčené, takže by v něm nikdo nemohl hlasovat. Požádej moderátora, ať ho odemkne, nebo hrajte jinde.

## Když mrtvé nejde umlčet

two-factor = Tento server vyžaduje od moderátorů **dvoufázové ověření (2FA)** a účet na Discordu, kterému patřím, ho nemá. Proto nesmím nikomu zakázat psaní ani mazat cizí zprávy. Kdo mě provozuje, musí si ho zapnout v Uživatelském nastavení → Můj účet.
two-factor-check = Jestli to pomohlo, ukáže zkouška.
cannot-silence-two-factor = ⚠️ **V tomto kanálu nedokážu umlčet mrtvé**, takže musí mlčet sami. Server vyžaduje dvoufázové ověření (2FA). Kdo mě provozuje, musí si ho zapnout u svého účtu na Discordu.
cannot-silence-text = ⚠️ **Nemůžu tu mazat zprávy těch, kdo mají mlčet**, takže mrtví musí mlčet sami. Příčinu zjistí správce serveru příkazem `/mafiani kontrola`.
cannot-silence-voice = ⚠️ **V hlasovém kanálu nemůžu hráče ztlumit**, takže mrtví musí mlčet sami a v noci i všichni ostatní. Příčinu zjistí správce serveru příkazem `/mafiani kontrola`.
cannot-undo-two-factor = Nesmím zrušit zákaz psaní, který jsem sám zavedl, protože server vyžaduje dvoufázové ověření (2FA). Kdo mě provozuje, musí si ho zapnout u svého účtu na Discordu. Zákaz pak zruší příkaz `/mafiani opravit`.
permission-name-create-events = Vytvářet události
permission-create-events = **{ permission-name-create-events }**, abych mohl naplánovaný večer ukázat mezi událostmi serveru
