### The messages of ../claims.ftl that a gentle table hears differently.

refused-cannot-claim = Vyhlásenia smú robiť len hráči, ktorí sú v hre, a to cez deň.
