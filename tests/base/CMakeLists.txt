nacre_test(files)
