### Talking to the computers. Their answers are in other files, and what they understand is in typed.toml.

button-talk = Opýtať sa bota
button-talk-again = Ďalšia otázka
button-consult = Opýtať sa komplica
button-ask-suspect = Koho podozrievaš?
button-ask-why = Prečo tak hlasuješ?
button-ask-claim = Čo tvrdíš?
button-ask-accuse = Podozrievam teba
button-ask-vote = Hlasuj so mnou…
button-ask-victim = Koho navrhuješ?
button-ask-cattani = Kto je Cattani?
talk-whom = Koho sa chceš opýtať? Otázku aj odpoveď bude počuť celé mestečko.
talk-what = { $name } počúva. Čo povieš?
talk-against-whom = Proti komu má { $name } hlasovať?
talk-asked = Odpoveď zaznie v kanáli.
consult-about = { $name } hrá s tebou. Odpoveď bude počuť len mafia.

how-to-be-heard = Boti počujú len to, čo povieš mne. Stlač **Opýtať sa bota**, odpovedz na jeho správu alebo ma @označ: „{ $name }, prečo?“, „Som Cattani“.
not-understood = 💬 Tomu nerozumiem, a tak nič nezapisujem. Označ ma (nie moju rolu) alebo odpovedz so zapnutým označením a píš krátko: „Som Cattani“, „*meno* je mafián“, „*meno*, prečo?“, „*meno*, hlasuj za *meno*“. Tlačidlá nájdeš pod **{ button-move }**.
refused-not-understood = { not-understood }

asked-suspect =
    { $whom ->
        [me] „Podozrievaš ma?“
        [other] „Patrí podľa teba { $about } k mafii?“
       *[nobody] „Koho podozrievaš?“
    }
asked-why =
    { $whom ->
        [me] „Prečo práve ja?“
        [other] „Prečo práve { $about }?“
       *[nobody] „Prečo?“
    }
asked-claim = „Čo tvrdíš?“
asked-accuse =
    { $whom ->
        [you] „Podozrievam teba.“
       *[other] „Podľa mňa k mafii patrí { $about }.“
    }
asked-vote = „Hlasuj so mnou, nech ide z kola von { $about }.“
asked-victim = „Koho navrhuješ?“
asked-cattani = „Kto je Cattani?“
asked-plan =
    { $whom ->
        [nobody] „Aký je plán?“
       *[other] „Čo tak { $about }?“
    }
on-record-cattani = **Som Cattani.**
on-record-mafia = Mafia: { $names }.
on-record-honest = K mafii nepatrí: { $names }.

refused-talk-in-debate = Boti odpovedajú mestečku len počas debaty.
refused-talk-nobody = Dnes nemôže odpovedať žiadny bot.
refused-talk-no-listener = Odpovedať môže len bot, ktorý je v hre a smie dnes hovoriť.
refused-talk-about-whom = Menuj niekoho iného, kto je ešte v hre.
refused-talk-no-such-vote = Takto teraz tento bot hlasovať nemôže.
refused-talk-asked = Táto otázka už padla a odpoveď je na ceste.
refused-talk-wait = Skoršie otázky ešte čakajú na odpoveď. Opýtaj sa o chvíľu.
refused-talk-too-late = Debata sa skončí skôr, než by odpoveď zaznela.
refused-talk-too-many = Jeden hráč smie botom za deň položiť najviac { $limit } otázok.
refused-talk-too-many-at-night = Jeden hráč smie komplicom za noc položiť najviac { $limit } otázok.
refused-talk-too-long = Čítam len správy do { $limit } znakov.
refused-talk-too-fast = Stihnem prečítať najviac { $lines } správ za { $seconds } sekúnd.
refused-talk-no-partner = Teraz sa so žiadnym botom tajne radiť nemôžeš.
refused-talk-unclear-at-night = Bot rozumie krátkym vetám, napríklad „Koho navrhuješ?“, „Kto je Cattani?“ alebo „Navrhujem *meno*“.
