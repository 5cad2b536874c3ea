from liarsdice.browser.main import start

start()
