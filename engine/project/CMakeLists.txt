add_engine_folder(USES catalog)
