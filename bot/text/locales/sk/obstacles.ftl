## What keeps people from seeing the game or taking part in it

link-previews = -# Nevidíš pod týmto riadkom žiadny text? V nastaveniach Discordu otvor **Chat** a zapni **vložený obsah a náhľady odkazov** (Show embeds).

paused-permissions = Nemôžem písať do kanála { $channel }, a tak hra stojí. Popros správcu servera, nech mi vráti oprávnenia.
paused-timed-out = Moderátor mi dal pauzu (timeout), takže nemôžem písať do kanála { $channel } a hra stojí. Popros moderátora, nech mi ju zruší.
paused-refused = Discord odmieta moje správy v kanáli { $channel }, a tak hra stojí. Popros správcu servera, nech skontroluje pravidlá AutoModu a zadá tam `/{ $game } doctor` (po česky `kontrola`).
paused-locked = Vlákno { $channel } je zamknuté a nikto nemôže hlasovať, a tak hra stojí. Popros moderátora, nech ho odomkne.
paused-hidden = Priveľa hráčov nevidí kanál { $channel }, a tak hra stojí. Popros správcu servera, nech im dovolí kanál zobraziť a čítať jeho históriu, a ak je hlasový, aj pripojiť sa.
paused-until = Čas nebeží a všetky hlasy platia. Počkám do { $until }.
paused-too-long = Hra v kanáli { $channel } sa skončila, lebo stála pridlho. Môžeš sa pridať k inej.
channel-open-again = Kanál je zase prístupný a hra pokračuje.
thread-reopened = Vlákno bolo archivované. Hra ho ešte potrebuje, a tak ho znova otváram.
shut-out = Nevidíš kanál { $channel }, v ktorom tvoja hra pokračuje. Popros správcu servera, nech ťa pustí späť. Zatiaľ môžeš hru sledovať aj hlasovať cez tlačidlo nižšie.
slowed-down = Pomalý režim v kanáli { $channel } zdržiava moje správy a hra na každú čaká. Popros moderátora, nech ho vypne alebo nech mi ho dovolí obchádzať.

message-refused = Discord túto správu neprijal. Jej tlačidlá však fungujú.
message-refused-in-game = Discord túto správu neprijal. Hra pokračuje: pod tlačidlom **{ $panel }** nájdeš jej stav a môžeš tam aj hrať.
reply-refused = Počujem ťa, ale Discord moju odpoveď neprijal.
