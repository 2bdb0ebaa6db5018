add_engine_folder(USES serving loss)
