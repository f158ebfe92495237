## Oprávnění, jak se jmenují v nastavení Discordu

permission-name-view-channel = Zobrazit kanál
permission-name-connect = Připojit se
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
