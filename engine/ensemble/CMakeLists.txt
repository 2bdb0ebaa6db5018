add_engine_folder(USES core)
