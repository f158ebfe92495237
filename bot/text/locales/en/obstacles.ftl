## What keeps people from seeing the game or taking part in it

link-previews = -# No text below this line? In your Discord settings, open **Chat** and turn on **embeds and link previews**.
