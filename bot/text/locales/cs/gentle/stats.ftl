### Zprávy z ../stats.ftl, které u stolu s mírným příběhem znějí jinak.

stats-footer = Nedohrané hry se nepočítají. Hra, ze které odejdeš před vyřazením, se počítá, ale nikdy jako výhra. Hry rozdané s boty nemění hodnocení.
