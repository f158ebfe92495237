### Talking to the computers. Their answers are in other files, and what they understand is in typed.toml.

button-talk = Zeptat se bota
button-talk-again = Další otázka
button-consult = Zeptat se komplice
button-ask-suspect = Koho podezříváš?
button-ask-why = Proč tak hlasuješ?
button-ask-claim = Co tvrdíš?
button-ask-accuse = Podezřívám tebe
button-ask-vote = Hlasuj se mnou…
button-ask-victim = Koho navrhuješ?
button-ask-cattani = Kdo je Cattani?
talk-whom = Koho se chceš zeptat? Otázku i odpověď uslyší celé městečko.
talk-what = { $name } poslouchá. Co řekneš?
talk-against-whom = Proti komu má { $name } hlasovat?
talk-asked = Odpověď zazní v kanálu.
consult-about = { $name } hraje s tebou. Odpověď uslyší jen mafie.

how-to-be-heard = Boti slyší jen to, co řekneš mně. Stiskni **Zeptat se bota**, odpověz na jeho zprávu, nebo mě @označ: „{ $name }, proč?“, „Jsem Cattani“.
not-understood = 💬 Tomu nerozumím, a tak nic nezapisuji. Označ mě (ne mou roli) nebo odpověz se zapnutým označením a piš krátce: „Jsem Cattani“, „*jméno* je mafián“, „*jméno*, proč?“, „*jméno*, hlasuj pro *jméno*“. Tlačítka najdeš pod **{ button-move }**.
refused-not-understood = { not-understood }

asked-suspect =
    { $whom ->
        [me] „Podezříváš mě?“
        [other] „Patří podle tebe { $about } k mafii?“
       *[nobody] „Koho podezříváš?“
    }
asked-why =
    { $whom ->
        [me] „Proč zrovna já?“
        [other] „Proč zrovna { $about }?“
       *[nobody] „Proč?“
    }
asked-claim = „Co tvrdíš?“
asked-accuse =
    { $whom ->
        [you] „Podezřívám tebe.“
       *[other] „Podle mě k mafii patří { $about }.“
    }
asked-vote = „Hlasuj se mnou, ať jde z kola ven { $about }.“
asked-victim = „Koho navrhuješ?“
asked-cattani = „Kdo je Cattani?“
asked-plan =
    { $whom ->
        [nobody] „Jaký je plán?“
       *[other] „Co takhle { $about }?“
    }
on-record-cattani = **Jsem Cattani.**
on-record-mafia = Mafie: { $names }.
on-record-honest = K mafii nepatří: { $names }.

refused-talk-in-debate = Boti odpovídají městečku jen během debaty.
refused-talk-nobody = Dnes žádný bot odpovědět nemůže.
refused-talk-no-listener = Odpovědět může jen bot, který je ve hře a smí dnes mluvit.
refused-talk-about-whom = Jmenuj někoho jiného, kdo je ještě ve hře.
refused-talk-no-such-vote = Takhle teď tenhle bot hlasovat nemůže.
refused-talk-asked = Tahle otázka už padla a odpověď je na cestě.
refused-talk-wait = Dřívější otázky ještě čekají na odpověď. Zeptej se za chvilku.
refused-talk-too-late = Debata skončí dřív, než by odpověď zazněla.
refused-talk-too-many = Jeden hráč smí botům za den položit nejvýš { $limit } otázek.
refused-talk-too-many-at-night = Jeden hráč smí komplicům za noc položit nejvýš { $limit } otázek.
refused-talk-too-long = Čtu jen zprávy do { $limit } znaků.
refused-talk-too-fast = Stihnu přečíst nejvýš { $lines } zpráv za { $seconds } sekund.
refused-talk-no-partner = Teď se s žádným botem tajně radit nemůžeš.
refused-talk-unclear-at-night = Bot rozumí krátkým větám, třeba „Koho navrhuješ?“, „Kdo je Cattani?“ nebo „Navrhuji *jméno*“.
