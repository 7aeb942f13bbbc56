rackreckon_library(views_pdf WIDGETS USES views_paint)
