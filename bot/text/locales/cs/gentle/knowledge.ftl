### Zprávy z ../knowledge.ftl, které u stolu s mírným příběhem znějí jinak.

known-victim = Cílem únosu má být { $name }.
known-choice =
    { $question ->
        [ask] 🔎 Prověřuješ: { $target }
        [kill] 🦹 Tvůj cíl únosu: { $target }
        [protect] 🩺 Pod tvou ochranou: { $target }
        [save] 🧪 Díky tobě mafii uniká { $target }.
        [first-lover] 💘 První z milenců: { $target }
        [second-lover] 💘 Druhý z milenců: { $target }
        [hex] 🔮 O hlas přichází { $target }.
        [shoot] 🤠 Tvůj úlovek: { $target }
        [avenge] 🐾 S tebou odchází: { $target }
        [suspect] 🤔 Tvůj tip na mafiána: { $target }
        [runoff] 🗳️ Tvůj hlas ve druhém kole: { $target }
       *[other] 🗳️ Tvůj hlas: { $target }
    }
known-held-back =
    { $question ->
        [save] 🧪 Nikoho nezachraňuješ.
        [avenge] 🐾 Nikoho s sebou nebereš.
        [shoot] 🤠 Zůstáváš doma.
       *[other] Nikoho nevybíráš.
    }
