### Zprávy z ../table.ftl, které u stolu s mírným příběhem znějí jinak.

permission-manage-messages = **Spravovat zprávy**, abych uklízel změněné hlasy a mazal zprávy a reakce vyřazených
voice-linked = V kanálu { $channel } ztlumím vyřazené a v noci všechny hráče
doctor-thread = Ve vlákně nejde zakázat psaní jednotlivým lidem, a tak tu zprávy vyřazených mažu.
permission-manage-roles = **Spravovat role** (v kanálu Spravovat oprávnění), abych vyřazeným zakázal psát a na noc zavřel kanál
permission-mute-members = **Ztlumit členy**, abych v propojeném hlasovém kanálu ztlumil vyřazené a v noci všechny hráče
