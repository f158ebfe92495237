### What a seat of Mafiáni has been told, under My role.

known-victim = Obeťou mafie má byť { $name }.
known-no-victim = Mafia si nikoho nevybrala.
known-choice =
    { $question ->
        [ask] 🔎 Preveruješ: { $target }
        [kill] 🔪 Tvoja voľba obete: { $target }
        [protect] 🩺 Pod tvojou ochranou: { $target }
        [save] 🧪 Vďaka tebe uniká útoku mafie { $target }.
        [first-lover] 💘 Prvý zo zaľúbencov: { $target }
        [second-lover] 💘 Druhý zo zaľúbencov: { $target }
        [hex] 🔮 O hlas prichádza { $target }.
        [shoot] 🔫 Tvoj terč: { $target }
        [avenge] 🏹 Tvoj posledný terč: { $target }
        [suspect] 🤔 Tvoj tip na mafiána: { $target }
        [runoff] 🗳️ Tvoj hlas v druhom kole: { $target }
        [execute] 🗳️ Tvoj hlas: { $target }
        [try] 🗳️ Tvoj hlas: { $target }
        [break-tie] 🗳️ Tvoj hlas: { $target }
       *[other] { $icon } { $ability }: { $target }
    }
known-held-back =
    { $question ->
        [save] 🧪 Nikoho nezachraňuješ.
        [avenge] 🏹 Nikoho so sebou neberieš.
        [shoot] 🔫 Nestrieľaš.
        [kill] Nikoho nevyberáš.
        [break-tie] Nikoho nevyberáš.
       *[other] { $icon } { $ability }: dnes nie.
    }
known-more = Zvyšok nájdeš pod tlačidlom **Všetko, čo viem**.
known-page = Strana { $page }/{ $pages }
button-knowledge = Všetko, čo viem
button-known-back = Predchádzajúca strana
button-known-on = Ďalšia strana
