nacre_library(sheet
    SOURCES contact_sheet.cpp sheet_page.cpp
    PUBLIC nacre_shading Qt6::Gui)
