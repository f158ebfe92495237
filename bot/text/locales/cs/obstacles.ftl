## What keeps people from seeing the game or taking part in it

link-previews = -# Nevidíš pod tímto řádkem žádný text? V nastavení Discordu otevři **Chat** a zapni **zobrazování vloženého obsahu a náhledů odkazů**.

paused-permissions = Nemůžu psát do kanálu { $channel }, a tak hra stojí. Požádej správce serveru, ať mi vrátí oprávnění.
paused-timed-out = Moderátor mi dal pauzu (timeout), takže nemůžu psát do kanálu { $channel } a hra stojí. Požádej moderátora, ať mi ji zruší.
paused-refused = Discord odmítá moje zprávy v kanálu { $channel }, a tak hra stojí. Požádej správce serveru, ať zkontroluje pravidla AutoModu a zadá tam `/{ $game } kontrola`.
paused-locked = Vlákno { $channel } je zamčené a nikdo nemůže hlasovat, a tak hra stojí. Požádej moderátora, ať ho odemkne.
paused-hidden = Příliš mnoho hráčů nevidí kanál { $channel }, a tak hra stojí. Požádej správce serveru, ať jim dovolí kanál zobrazit a číst jeho historii, a pokud je hlasový, i připojit se.
paused-until = Čas neběží a všechny hlasy platí. Počkám do { $until }.
paused-too-long = Hra v kanálu { $channel } skončila, protože stála příliš dlouho. Můžeš se přidat k jiné.
channel-open-again = Kanál je zase přístupný a hra pokračuje.
thread-reopened = Vlákno bylo archivované. Hra ho ještě potřebuje, a tak ho zase otevírám.
shut-out = Nevidíš kanál { $channel }, ve kterém tvoje hra pokračuje. Požádej správce serveru, ať tě pustí zpátky. Zatím můžeš hru sledovat i hlasovat přes tlačítko níže.
slowed-down = Pomalý režim v kanálu { $channel } zdržuje moje zprávy a hra na každou čeká. Požádej moderátora, ať ho vypne, nebo ať mi ho dovolí obcházet.

message-refused = Discord tuhle zprávu nepřijal. Její tlačítka ale fungují.
message-refused-in-game = Discord tuhle zprávu nepřijal. Hra pokračuje: pod tlačítkem **{ $panel }** najdeš její stav a můžeš tam i hrát.
reply-refused = Slyším tě, ale Discord moji odpověď nepřijal.
