rackreckon_library(views_report WIDGETS MOC USES views_widgets views_pdf)
