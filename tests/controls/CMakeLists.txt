# Built from its source, so that it need not wait for the widgets.
nacre_test(arithmetic ${PROJECT_SOURCE_DIR}/widgets/controls/arithmetic.cpp)
