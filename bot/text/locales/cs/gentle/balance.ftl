### Zprávy z ../balance.ftl, které u stolu s mírným příběhem znějí jinak.

balanced-first-night =
    { $mafia ->
        [meet] První noc se mafiáni jen poznají.
       *[strike] Mafiáni unášejí už první noc.
    }
