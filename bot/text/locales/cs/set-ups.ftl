### Set-ups: choosing one, describing it in the lobby, and its odds.

## The menus and the form

page-rules-town = Role městečka
page-rules-mafia = Mafiáni a jejich role
page-rules-alone = Role na vlastní pěst
setting-set-up = Sestava: vlastní
set-up-with-sizes = { $name } ({ $fewest }–{ $most } hráčů)
form-set-up = Napsat či zkopírovat sestavu
field-set-up = Role oddělené čárkami
refused-too-many-extra-roles = Zvláštních rolí může být nejvýš { $limit }. Nejdřív některé odeber.

## A mistake in a line

refused-set-up =
    { $mistake }
    Nic se nezměnilo. Tady je tvůj text, můžeš ho zkopírovat a opravit:
    { $typed }
set-up-mistake = U znaku { $place }: { $fault }
set-up-meant = Nemá to být „{ $meant }“?
set-up-fault-too-long = sestava smí mít nejvýš { $length } znaků a { $slots } míst.
set-up-fault-empty = chybí role. Sestava vypadá třeba takto: `cattani, doctor, 2 mason`.
set-up-fault-disclosure = před dvojtečku patří `open`, `semi-open` nebo `closed`, ne „{ $word }“.
set-up-fault-role = roli „{ $word }“ neznám. Všechny najdeš v nabídkách v **Nastavení**.
set-up-fault-tag = „{ $word }“ není druh role. Za `any` patří jedno z těchto slov: { $tags }.
set-up-fault-number = číslo v „{ $word }“ musí být od 1 do { $most }.
set-up-fault-sizes = „{ $word }“ není počet hráčů. Napiš ho na konec položky, třeba `@9`, `@7-9` nebo `@10+`.
set-up-fault-modifier = „{ $word }“ nemá noční tah, který by šlo takto omezit.

## In the lobby

set-up-own = Vlastní sestava: { $line }
set-up-own-closed = Vlastní sestava, uzavřená
set-up-may-name-mafiosi = { $count }, pokud sestava neurčí jinak
set-up-slots = Ve hře budou: { $roles }.
set-up-draws-open = Co se vylosuje, se dozvědí všichni.
set-up-draws-semi-open = Co se vylosuje, zůstane tajné.
set-up-pool = Sestava je uzavřená: které role se rozdají a kolikrát, zůstane tajné, stejně jako šance. Vybírá se z těchto: { $roles }.
set-up-surprise = Sestava se vylosuje při startu. Pro tolik hráčů je na výběr: { $names }.
set-up-misfit = Tahle sestava je stavěná pro { $fewest } až { $most } hráčů a u tohoto stolu nemusí být vyrovnaná.
refused-no-surprise = Překvapení mám jen pro { $fewest } až { $most } hráčů. Změň počet hráčů, nebo vyber jinou sestavu v **Nastavení**.
refused-surprise-too-full = Vedle překvapení není místo pro zvolené zvláštní role nebo mafiány. Vyber ho v **Nastavení** znovu, tím se zruší.
refused-closed-set-up-misfit = Tuhle uzavřenou sestavu nejde tolika hráčům rozdat. Přidej hráče, nebo změň **Nastavení**.
refused-set-up-too-long = Tahle sestava je po rozepsání moc dlouhá. Zkrať ji v **Nastavení**.

## A draw from a tag

set-up-any-town = kdokoli z městečka
set-up-any-mafia = kdokoli z mafie
set-up-any-alone = kdokoli na vlastní pěst
set-up-any-investigator = některý vyšetřovatel
set-up-any-protector = některý ochránce
set-up-any-support = některý pomocník
set-up-any-killer = některý bojovník
set-up-any-chaos = některý rozvraceč
set-up-any-hidden = některá role, o níž její hráč neví
set-up-any-harmless = některý neškodný samotář
set-up-any-menace = některá třetí strana

## Estimated odds

odds-coming = Počítače tuhle sestavu právě hrají, aby odhadly šance…
odds-too-large = Na odhad šancí je tenhle stůl moc velký.
odds-failed = Šance se teď nepodařilo odhadnout. Hrát můžete i tak.
odds-estimated = Šance: { $chances } (±{ $margin } p. b., podle { $games } her mezi počítači).
odds-of = { $side } { $percent } %
odds-side-lovers = milenci
odds-side-alone = k tomu samotář
odds-side-nobody = remíza

## The shipped set-ups

setting-set-up-classic = Klasické role
setting-set-up-classic-about = Mafiáni, Cattani a občané
setting-set-up-surprise = Překvap mě
setting-set-up-surprise-about = Vyrovnaná sestava podle počtu hráčů, vylosovaná při startu
setting-set-up-first-steps = První kroky
setting-set-up-first-steps-about = Cattanimu pomáhá doktor a šéf mafie vypadá poctivě
setting-set-up-lodge = Tajný spolek
setting-set-up-lodge-about = Žádný Cattani, jen pár lidí, kteří si mohou věřit
setting-set-up-rumours = Šeptanda
setting-set-up-rumours-about = Každý něco zaslechl a nikdo neví dost
setting-set-up-palace = Palác
setting-set-up-palace-about = Tituly, vydírání a soukromé cíle: rozhoduje se ve dne
setting-set-up-lucky-dip = Tombola
setting-set-up-lucky-dip-about = Polootevřená: znáte druhy rolí, ale ne role samotné
setting-set-up-fog = Mlha
setting-set-up-fog-about = Uzavřená: víte jen, které role by mohly být ve hře
setting-set-up-night-watch = Noční hlídka
setting-set-up-night-watch-about = Mafii prozradí, kdo kam po setmění chodí
setting-set-up-wild-west = Divoký západ
setting-set-up-wild-west-about = Půlka městečka bere právo do vlastních rukou
setting-set-up-mirrors = Zrcadlové bludiště
setting-set-up-mirrors-about = Za Cattaniho se mají dva a každá odpověď může klamat
setting-set-up-fairy-tale = Pohádka
setting-set-up-fairy-tale-about = Láska, lektvary a kouzla, a nic nejde podle plánu
setting-set-up-nightlife = Noční podniky
setting-set-up-nightlife-about = V noci nikdo není doma a všichni si překážejí
setting-set-up-sparks = Jiskry
setting-set-up-sparks-about = Třetí strana vyčkává a pak udeří na mnohé naráz
setting-set-up-lone-wolf = Vlk samotář
setting-set-up-lone-wolf-about = Někdo v noci řádí sám, proti městečku i mafii
setting-set-up-prophets = Falešní proroci
setting-set-up-prophets-about = Kazatel nebo krysař si noc za nocí získává městečko
setting-set-up-double-agents = Dvojití agenti
setting-set-up-double-agents-about = Ani mafie neví jistě, kdo je na její straně
