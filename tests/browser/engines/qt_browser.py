"""A window of Qt 5's browser engine, which is Chromium 87. Run by Debian's own Python."""

import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtNetwork import QNetworkProxy
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

application = QApplication(["qt_browser"])
proxy = QNetworkProxy(QNetworkProxy.HttpProxy, "127.0.0.1", int(sys.argv[1]))
QNetworkProxy.setApplicationProxy(proxy)
view = QWebEngineView()
view.resize(1400, 1000)
view.load(QUrl("about:blank"))
view.show()
application.exec()
