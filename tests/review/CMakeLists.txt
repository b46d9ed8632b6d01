nacre_test(review nacre_test_render nacre_review)
set_source_files_properties(review_test.cpp PROPERTIES COMPILE_DEFINITIONS RESOURCE_FOLDER="${PROJECT_SOURCE_DIR}/resources")
