### The narrator of Mafiáni.

mafiani-title = Mafiáni
mafiani-command = Společenská hra o mafii, městečku Palermu a komisaři Cattanim
mafiani-pitch = Mezi obyvateli Palerma se skrývá mafie. Odhalte ji dřív, než vás všechny dostane.
mafiani-help =
    Zhruba čtvrtina hráčů jsou tajně mafiáni. Ostatní jsou poctiví občané a jeden z nich je komisař Cattani. Hraje se, dokud nezbude jen jedna strana.

    🌙 **V noci** se Cattani zeptá na jednoho hráče a mafie pak vybere oběť, všechno v soukromých zprávách. Cattaniho budím, i když je mrtvý, takže nikdo nic nepozná.
    ☀️ **Ve dne** debatujete a tvrdit smíte cokoli. Hlasuje se klepnutím na emoji hráče. Nadpoloviční většina ukončí den dřív, jinak rozhodne nejvíc hlasů. Při shodě přijde druhé kolo a po něm los. Dozvíte se jen to, jestli jste popravili poctivého občana, nebo mafiána.
    💀 **Mrtví** mlčky přihlížejí.

    Pod tlačítkem **Moje role** najdeš všechno, co víš, i každý svůj tah.
    `/mafiani nová` · `stav` · `odejít` · `ukončit`

lobby-set-up =
    Ve hře budou: { $mafia ->
        [one] **1 mafián**
        [few] **{ $mafia } mafiáni**
       *[other] **{ $mafia } mafiánů**
    }, komisař Cattani a { $citizens ->
        [one] 1 občan
        [few] { $citizens } občané
       *[other] { $citizens } občanů
    }.

## Roles

your-role = Tvoje role: { $role }
your-seat = Hraješ jako { $name } v kanálu { $channel }.
role-citizen = poctivý občan
role-citizen-card =
    V noci spíš. Ve dne se snaž poznat, kdo lže, a hlasuj pro jeho popravu.
    Vyhráváš s městečkem, když nezbude žádný mafián.
role-cattani = komisař Cattani
role-cattani-card =
    Každou noc se zeptáš na jednoho hráče a dozvíš se, jestli je to mafián.
    Vyhráváš s městečkem. Když se prozradíš moc brzy, budeš další obětí.
role-mafioso = mafián
role-mafioso-card =
    Každou noc vybírá mafie oběť; první noc poznáš případné společníky. Ve dne se tvař poctivě.
    Vyhráváš, když zbude jen mafie.
side =
    { $side ->
        [mafia] mafián
       *[town] poctivý občan
    }
side-short =
    { $side ->
        [mafia] mafián
        [town] občan
       *[unknown] oběť
    }

## The channel

deal-title = Role jsou rozdané
deal-body = Tu svou najdeš v soukromých zprávách nebo pod tlačítkem **Moje role**. Nikomu ji neukazuj.
deal-set-up =
    Mezi těmito { $players } hráči se { $mafia ->
        [one] skrývá **1 mafián**
        [few] skrývají **{ $mafia } mafiáni**
       *[other] skrývá **{ $mafia } mafiánů**
    }:
deal-clock = Začínáme { $time }.
nightfall = Městečko Palermo usíná. Začíná { $night }. noc.
cattani-wakes = **Probouzí se komisař Cattani** a ptá se na jednoho z vás.
cattani-clock = Konec jeho tahu: { $time }
mafia-wake = Cattani usíná. **Probouzejí se mafiáni** a vybírají oběť.
mafia-clock = Svítání nejpozději: { $time }
morning = Městečko se probouzí.
morning-victim = **Obětí úkladné vraždy je { $name }.**
morning-nobody = Dnes v noci nikdo nezemřel.
hurry = Debata se vleče. Městečko chce slyšet jméno.
last-call =
    { $count ->
        [0] **Hlasovali už všichni.** Poslední šance si to rozmyslet.
        [one] **Poslední výzva.** Chybí ještě jeden hlas.
        [few] **Poslední výzva.** Chybějí ještě { $count } hlasy.
       *[other] **Poslední výzva.** Chybí ještě { $count } hlasů.
    }
to-the-ballot = ⏳ [Přejít k hlasování]({ $link }). Konec: { $time }
verdict = Rozsudek
lot = Hlasy jsou vyrovnané, rozhodne los.
executed = **Na popraviště jde { $name }.** Městečko popravilo { $side ->
        [mafia] mafiána
       *[town] poctivého občana
    }.
reprieve =
    { $reason ->
        [standoff] Hlasy jsou vyrovnané, a když jde do tuhého, shoda nikoho na popraviště nepošle.
       *[no-votes] Nikdo nehlasoval, a tak se dnes nepopravuje.
    }
seat-left = { $name } odchází. Místo i s rolí přebírá počítač 🤖.
time-back = Měl jsem výpadek. Ztracený čas ({ $lost }) vám vracím a všechny hlasy platí. Tenhle tah teď končí { $time }.

## Ballots

ballot-ask = { $round }. noc. Na koho se zeptáš?
ballot-ask-about = První volba platí a odpověď dostaneš hned.
ballot-kill = { $round }. noc. Kdo bude obětí?
ballot-kill-about =
    { $count ->
        [0] Dnes v noci je to jen na tobě.
        [one] Jede v tom s tebou { $partners }. Ukažte na stejného hráče.
       *[other] Jedou v tom s tebou { $partners }. Ukažte všichni na stejného hráče.
    }
ballot-execute = { $round }. den. Koho městečko popraví?
ballot-execute-about = Debatujte, obviňujte, hajte se. Hlas můžete až do konce změnit.
ballot-runoff = { $round }. den. Druhé kolo
ballot-runoff-about = Hlasy jsou nerozhodně, a tak všichni hlasují znovu, jen mezi těmito hráči. Při další shodě se losuje.
ballot-continued = Pokračování hlasování
standoff = **Jde do tuhého:** mafiáni tvoří aspoň polovinu živých. Den je krátký a při shodě hlasů se nepopravuje.
ballot-how =
    { $question ->
        [ask] Zeptej se klepnutím na emoji nebo přes tlačítko Moje role.
       *[other] Hlasuj klepnutím na emoji nebo přes tlačítko Moje role. Platí poslední volba.
    }
votes =
    { $count ->
        [one] 1 hlas
        [few] { $count } hlasy
       *[other] { $count } hlasů
    }
your-vote = Tvůj hlas: { $name }
your-vote-none = Tvůj hlas: žádný
ballot-turnout = Odevzdané hlasy: { $voted }/{ $voters }. Většina je { $needed }.
ballot-clock =
    { $question ->
        [ask] Tvůj tah končí { $time }.
        [kill] Noc skončí nejpozději { $time }.
       *[other] Hlasování končí { $time }.
    }
ballot-agreed =
    { $question ->
        [kill] Je rozhodnuto: { $name }. Pokud si to nikdo nerozmyslí, noc skončí { $time }.
       *[other] **Většinu hlasů má { $name }.** Pokud to tak zůstane, hlasování skončí { $time }.
    }
ballot-extended = Na poslední chvíli se změnilo pořadí, a tak máte o chvilku víc.
ballot-closed = Hlasování skončilo.

## Direct messages

answer =
    { $side ->
        [mafia] **{ $name } patří k mafii.**
       *[town] **{ $name } k mafii nepatří.**
    }
dead-title = Je po tobě
dead-murdered = V noci si pro tebe přišli.
dead-executed = Městečko tě poslalo na popraviště.
dead-silence = Až do konce hry kanál { $channel } jen mlčky sleduj: žádné zprávy, žádné reakce. Když vyhraje tvá strana, vyhráváš i ty.

## The panel and the status

menu =
    { $question ->
        [ask] Na koho se zeptáš?
        [kill] Na koho ukážeš?
       *[other] Pro koho hlasuješ?
    }
moment =
    { $phase ->
        [deal] Všichni si čtou své role.
        [cattani] { $round }. noc: na řadě je Cattani.
        [mafia] { $round }. noc: na řadě je mafie.
        [runoff] { $round }. den: druhé kolo hlasování.
        [dusk] { $round }. den: stmívá se.
       *[day] { $round }. den: debata.
    }
status-clock = Konec { $time }.
status-waiting = Čas teď neběží.
status-ballot = [Přejít k hlasování]({ $link })
status-alive = Živí: { $count }, z toho mafiánů: { $mafia }
status-dead = Mrtví
panel-wait = Teď nemusíš nic dělat.
panel-dead = 💀 Je po tobě. Až do konce se jen mlčky dívej.
panel-partners = Zbytek mafie: { $names }
panel-findings =
    { $side ->
        [mafia] Odhalení mafiáni: { $names }
       *[town] Prověření občané: { $names }
    }

## The ending

winner =
    { $side ->
        [mafia] Vítězí mafiáni.
       *[town] Vítězí poctiví občané.
    }
winner-why =
    { $side ->
        [mafia] Palermo teď patří jim. Kdo byl kdo:
       *[town] Poslední mafián je pryč a Palermo může klidně spát. Kdo byl kdo:
    }
interrupted =
    { $reason ->
        [abandoned] Hra skončila, protože už nikdo nehrál.
       *[other] Hra byla ukončena.
    }
interrupted-why = Nikdo nevyhrál. Kdo byl kdo:
fate =
    { $cause ->
        [execution] { $round }. den
       *[night] { $round }. noc
    }
story-title = Jak to všechno bylo
story-night = { $round }. noc
story-day = { $round }. den
story-asked =
    Cattani pátral a zjistil: { $name } { $side ->
        [mafia] je mafián
       *[town] není mafián
    }.
story-not-asked =
    { $why ->
        [dead] Cattaniho jsem budil, ale byl už mrtvý.
       *[silent] Cattani se na nikoho nezeptal.
    }
story-victim =
    Oběť mafie: { $name }{ $lot ->
        [True] , rozhodl los
       *[False] { "" }
    }.
story-no-victim = Mafie nikoho nezabila.
story-executed =
    Poprava: { $name } ({ $role }), { $lot ->
        [True] rozhodl los
       *[False] { $votes ->
            [one] 1 hlas
            [few] { $votes } hlasy
           *[other] { $votes } hlasů
        }
    }.
story-reprieve = Městečko nikoho nepopravilo.
play-again = Teď si to spolu proberte, živí i mrtví. Další hru založíte příkazem `/mafiani nová`.
